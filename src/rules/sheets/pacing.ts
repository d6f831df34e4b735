import type { Campaign } from '../kernel/campaign';
import { conflict, type Refusal } from '../kernel/refusal';
import type { Ruleset } from '../rulesets/ruleset';
import type { CharacterEvent } from './events';
import type { NewSheet } from './sheet';
import { isExtranormal, type Trait, traitById } from './traits';

// These rules hold only under the house rule `advancement.paced`.

type Story = Pick<Campaign, 'adventures'>;

export function checkBetweenAdventures({ advancement }: Ruleset, { adventures }: Story): Refusal | undefined {
  if (!advancement.paced || (adventures && !adventures.running)) return undefined;
  return conflict(
    'not-between-adventures',
    'Characters advance only between adventures. The game master can end this one.',
  );
}

/** Allows one step of each trait, a skill or its specializations but not both, and one extranormal skill. */
export function checkPace(
  ruleset: Ruleset,
  story: Story,
  sheet: NewSheet,
  trait: Trait,
): Refusal | undefined {
  if (!ruleset.advancement.paced) return undefined;
  const ids = sheet.raised && sheet.raised.after === story.adventures?.ended ? sheet.raised.traits : [];
  const isExtranormalSkill = ({ kind, attribute }: Trait): boolean =>
    kind !== 'attribute' && isExtranormal(ruleset, attribute);
  const rival = ids.find((id) => {
    const other = traitById(ruleset, sheet, id);
    if (id === trait.id || id === trait.skill || other?.skill === trait.id) return true;
    return other !== undefined && isExtranormalSkill(other) && isExtranormalSkill(trait);
  });
  const raised =
    rival === undefined
      ? undefined
      : rival === trait.id
        ? trait.name
        : traitById(ruleset, sheet, rival)?.name;
  return (
    checkBetweenAdventures(ruleset, story) ??
    (raised === undefined
      ? undefined
      : conflict(
          'already-raised',
          `${sheet.name} has raised ${raised} since the last adventure, so ${trait.name} must wait for the next.`,
        ))
  );
}

export const countRaise = (
  { advancement }: Ruleset,
  { adventures }: Story,
  { id }: NewSheet,
  trait: Trait,
): CharacterEvent[] =>
  advancement.paced
    ? [{ type: 'raise-counted', character: id, after: adventures?.ended ?? 0, trait: trait.id }]
    : [];
