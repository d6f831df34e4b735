import { LIMITS } from '../../../kernel/limits';
import { findNamed } from '../../../kernel/names';
import { defined } from '../../../kernel/objects';
import type { Ruleset } from '../../../rulesets/ruleset';
import { usualTrack } from '../../../rulesets/wound-track';
import type { HealthDescription, SheetEdit } from '../../creation/description';
import { withoutHtml } from '../text/marks';
import type { FoundryActor } from './actor-file';
import { dieCodeOf, isSet, type Notes, tidy, wholeIn } from './reading';

const WOUNDS = [
  'healthy',
  'stunned',
  'wounded',
  'severely wounded',
  'incapacitated',
  'mortally wounded',
  'dead',
];
/** By the system's default, an NPC or a creature is never stunned. A 6 comes from a table that plays them as characters. */
const NPC_WOUNDS = [...WOUNDS.filter((level) => level !== 'stunned'), 'dead'];

const REMARKS = ['gender', 'age', 'height', 'weight', 'description', 'background'] as const;
const CUSTOM = ['custom1', 'custom2', 'custom3', 'custom4'] as const;

const prose = (html: string | null | undefined): string => tidy(withoutHtml(html ?? ''));

/** Everything of an actor but its traits, items and effects. */
export function actorFields(ruleset: Ruleset, actor: FoundryActor, notes: Notes): SheetEdit {
  const { type, system } = actor;
  const { move, scale, wounds, funds, stuns } = system;
  const health = healthOf(ruleset, actor, notes);
  if (isSet(stuns.value)) notes.keep(`Stuns ${stuns.value}`, 'they are not counted here');
  const credits = tidy(system.credits.value);
  const cash = wholeIn(credits, LIMITS.cash) ?? -1;
  if (cash < 0) notes.keep(`Credits ${credits}`, 'cash is a whole number, and no debt');
  CUSTOM.forEach((field, at) => {
    if (isSet(system[field])) notes.add(`Custom field ${at + 1}: ${system[field]}`);
  });
  for (const field of REMARKS) {
    const text = prose(system[field].content);
    if (text) notes.add(`${field.charAt(0).toUpperCase()}${field.slice(1)}: ${text}`);
  }
  return defined<SheetEdit>({
    kind: type === 'character' ? 'pc' : 'npc',
    species: prose(system.species.content) || undefined,
    vocation: prose(system.chartype.content) || undefined,
    personality: [prose(system.personality.content)].filter(Boolean),
    funds: funds.score ? dieCodeOf(funds.score) : undefined,
    cash: credits === '' || cash < 0 ? undefined : cash,
    scale: (scale.score ?? 0) + (scale.mod ?? 0),
    stats: defined({
      move: move.value === undefined ? undefined : move.value + (move.mod ?? 0),
      hitPoints: wounds.body_points.max === 0 ? undefined : wounds.body_points.max,
    }),
    points: { character: system.characterpoints.value ?? 0, fate: system.fatepoints.value ?? 0 },
    health,
  });
}

function healthOf(
  ruleset: Ruleset,
  { type, system: { wounds } }: FoundryActor,
  notes: Notes,
): HealthDescription {
  const {
    value = 0,
    body_points: { max = 0, current },
  } = wounds;
  const level = (type === 'npc' || type === 'creature' ? NPC_WOUNDS : WOUNDS)[value];
  if (usualTrack(ruleset).countsPoints && max !== 0) {
    if (value !== 0 && (current ?? max) >= max)
      notes.keep(`Wound: ${level ?? value}`, 'this campaign counts Body Points');
    return defined({ hitPoints: current });
  }
  // A table that plays with wound levels leaves the points that remain at 0.
  if (value === 0 && current && current < max)
    notes.keep(`Body Points ${current}/${max}`, 'this campaign counts wound levels');
  const wound = level && findNamed(ruleset.injury.levels, level);
  if (!wound) notes.keep(`Wound: ${level ?? value}`, `${ruleset.name} has no such level`);
  return defined({ wound });
}
