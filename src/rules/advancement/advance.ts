import { gmOnly } from '../campaigns/permission';
import { commandedAtPeace, type ForCharacter } from '../characters/access';
import { checkAlive } from '../characters/commands/attempt';
import type { CharacterEvent } from '../characters/events';
import { findTrait, splitSpecialization } from '../characters/find-trait';
import { sheetVisibility } from '../characters/ownership';
import { changePoints, namePoints, payFor } from '../characters/points';
import { forcedRoll, rollerOf, totalOf } from '../characters/rolls';
import type { Sheet } from '../characters/sheet';
import { about, sentences, subjectName, summarizeAs, tellRolls } from '../characters/tell';
import { isExtranormal, ruled, skillTrait, type Trait } from '../characters/traits';
import { inChat } from '../chat';
import { printRating } from '../dice/rating';
import type { Dice } from '../dice/roll';
import { isRefusal } from '../refusal';
import { eventOf } from '../resolution/events';
import { type Deed, type Rule, SHEETS } from '../rule';
import type { Ruleset } from '../rulesets/ruleset';
import { obstacle, type Raise, raiseOf } from './price';

export interface AdvanceCommand extends ForCharacter {
  readonly trait: string;
  /** Places a new skill that the game does not list, or tells two of one name apart. */
  readonly attribute?: string;
}

export const advanceTrait: Rule<AdvanceCommand, Raise & { sheet: Sheet }> = {
  kind: 'character-advance',
  needs: () => [SHEETS],
  check(scene, command) {
    const game = scene.ruleset;
    const sheet = commandedAtPeace(scene, command, 'It can advance when that has ended.');
    if (isRefusal(sheet)) return sheet;
    const milestone = game.advancement.milestones ? gmOnly(scene.actor, 'grant a milestone') : undefined;
    const trait =
      milestone ?? checkAlive(game, sheet) ?? findTrait(game, sheet, command.trait, command.attribute);
    if (isRefusal(trait)) return trait;
    const raise = raiseOf(game, trait);
    const payment =
      obstacle(game, sheet, raise) ?? payFor(game, sheet, { [game.advancement.paidIn]: raise.cost });
    return isRefusal(payment) ? payment : { ...raise, sheet };
  },
  play({ ruleset: game }, { sheet, trait, to, cost }, dice) {
    const { paidIn, limitRoll } = game.advancement;
    const { kind, id, name, rating: from } = trait;
    if (limitRoll && meetsLimit(game, sheet, { trait, to, cost }, limitRoll.against, dice)) {
      const refund = Math.floor(cost * limitRoll.refund);
      return [
        {
          type: 'attribute-capped',
          ...about(sheet),
          trait: id,
          name,
          rating: from,
          cost: cost - refund,
          refund,
        },
        ...changePoints(sheet, paidIn, refund - cost),
      ];
    }
    return [
      ...learn(game, sheet, trait),
      { type: 'trait-raised', ...about(sheet), kind, trait: id, name, from, to, cost },
      ...changePoints(sheet, paidIn, -cost),
    ];
  },
  visibility: (_scene, { sheet }) => sheetVisibility(sheet),
  tell: (deed) => sentences(...tellRolls(deed), tellAdvance(deed)),
  summarize: summarizeAs('trains'),
};

/** The higher the new rating rolls, the likelier it is beyond the character's nature. */
function meetsLimit(game: Ruleset, sheet: Sheet, { trait, to }: Raise, against: string, dice: Dice): boolean {
  if (trait.kind !== 'attribute' || isExtranormal(game, trait.id)) return false;
  const player = totalOf(
    dice,
    forcedRoll(game, to, { purpose: 'limit', character: rollerOf(sheet), trait: trait.name }),
  );
  return player > totalOf(dice, forcedRoll(game, ruled(game, against), { purpose: 'game-master' }));
}

function learn(
  game: Ruleset,
  sheet: Sheet,
  { learned, id, name, attribute, rating, skill }: Trait,
): CharacterEvent[] {
  if (learned) return [];
  const character = sheet.id;
  if (skill === undefined)
    return [{ type: 'skill-learned', character, skill: { id, name, attribute, rating } }];
  const [skillName, special] = splitSpecialization(name) ?? [skill, name];
  const unknown = !skillTrait(game, sheet, skill);
  return [
    ...(unknown
      ? [
          {
            type: 'skill-learned',
            character,
            skill: { id: skill, name: skillName, attribute, rating },
          } as const,
        ]
      : []),
    {
      type: 'specialization-learned',
      character,
      specialization: { id, name: special, skill, attribute, rating },
    },
  ];
}

function tellAdvance(deed: Deed): string | undefined {
  const game = deed.ruleset;
  const points = (count: number): string => inChat(namePoints(game, game.advancement.paidIn, count));
  const capped = eventOf(deed.events, 'attribute-capped');
  if (capped)
    return `${subjectName(deed)} has reached the limit of ${inChat(capped.name)} at ${printRating(game, capped.rating)}, and gets ${points(capped.refund)} back`;
  const raised = eventOf(deed.events, 'trait-raised');
  if (!raised) return undefined;
  const step = `from ${printRating(game, raised.from)} to ${printRating(game, raised.to)}`;
  return `${subjectName(deed)} raises ${inChat(raised.name)} ${step}${raised.cost > 0 ? ` for ${points(raised.cost)}` : ''}`;
}
