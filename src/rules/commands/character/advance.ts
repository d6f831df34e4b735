import type { Dice } from '../../dice/roll';
import { counted, inChat } from '../../kernel/chat';
import { SHEETS } from '../../kernel/log';
import { gmOnly } from '../../kernel/permission';
import { isRefusal } from '../../kernel/refusal';
import { printRating, rulesetRating } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import { trackOf } from '../../rulesets/wound-track';
import { checkRaise, type Raise, raiseOf } from '../../sheets/advancement';
import { about, type CharacterEvent } from '../../sheets/events';
import { findTrait, splitSpecialization } from '../../sheets/find-trait';
import { isFunds } from '../../sheets/money/funds';
import { sheetVisibility } from '../../sheets/ownership';
import { checkPace, countRaise } from '../../sheets/pacing';
import { changePoints, namePoints, payFor } from '../../sheets/points';
import { forcedRoll, rollerOf, totalOf } from '../../sheets/rolls';
import type { Sheet } from '../../sheets/sheet';
import { isExtranormal, skillTrait, type Trait, traitFor } from '../../sheets/traits';
import type { CommandRecord } from '../command-record';
import { eventOf } from '../events';
import type { Rule } from '../rule';
import { commandedAtPeace, type ForCharacter } from './access';
import { checkAlive } from './attempt';
import { sentences, subjectName, summarizeAs, tellRolls } from './tell';

export interface AdvanceCommand extends ForCharacter {
  readonly trait: string;
  /** Places a new skill that the game does not list, or tells two of one name apart. */
  readonly attribute?: string;
  /** False makes an extranormal skill dearer. */
  readonly teacher?: boolean;
}

export const advanceTrait: Rule<AdvanceCommand, Raise & { sheet: Sheet }> = {
  kind: 'character-advance',
  needs: () => [SHEETS],
  check(scene, command) {
    const ruleset = scene.ruleset;
    const sheet = commandedAtPeace(scene, command, 'It can advance when that has ended.');
    if (isRefusal(sheet)) return sheet;
    const milestone = ruleset.advancement.milestones ? gmOnly(scene.actor, 'grant a milestone') : undefined;
    const trait =
      milestone ?? checkAlive(ruleset, sheet) ?? findTrait(ruleset, sheet, command.trait, command.attribute);
    if (isRefusal(trait)) return trait;
    const raise = raiseOf(ruleset, sheet, trait, command.teacher);
    const payment =
      checkRaise(ruleset, sheet, raise) ??
      checkPace(ruleset, scene.campaign, sheet, trait) ??
      payFor(ruleset, sheet, { [ruleset.advancement.paidIn]: raise.cost });
    return isRefusal(payment) ? payment : { ...raise, sheet };
  },
  play({ ruleset, campaign }, { sheet, trait, to, cost }, dice) {
    const { paidIn, limitRoll } = ruleset.advancement;
    const { kind, id, name, rating: from } = trait;
    if (limitRoll && meetsLimit(ruleset, sheet, { trait, to, cost }, limitRoll.against, dice)) {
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
    const funds = isFunds(ruleset, trait) && { funds: printRating(ruleset, to) };
    return [
      ...learn(ruleset, sheet, trait),
      { type: 'trait-raised', ...about(sheet), kind, trait: id, name, from, to, cost, ...funds },
      ...changePoints(sheet, paidIn, -cost),
      ...growth(ruleset, sheet, { trait, to, cost }),
      ...countRaise(ruleset, campaign, sheet, trait),
    ];
  },
  visibility: (_scene, { sheet }) => sheetVisibility(sheet),
  tell: (logged) => sentences(...tellRolls(logged), tellAdvance(logged)),
  summarize: summarizeAs('trains'),
};

/** The higher the new rating rolls, the likelier it is beyond the character's nature. */
function meetsLimit(
  ruleset: Ruleset,
  sheet: Sheet,
  { trait, to }: Raise,
  against: string,
  dice: Dice,
): boolean {
  if (trait.kind !== 'attribute' || isExtranormal(ruleset, trait.id) || isFunds(ruleset, trait)) return false;
  const player = totalOf(dice, forcedRoll(ruleset, to, { purpose: 'limit' }, rollerOf(sheet, trait.name)));
  return (
    player > totalOf(dice, forcedRoll(ruleset, rulesetRating(ruleset, against), { purpose: 'game-master' }))
  );
}

/** A stronger body has more Body Points. Those that were never rolled follow strength by themselves. */
function growth(ruleset: Ruleset, sheet: Sheet, { trait, to }: Raise): CharacterEvent[] {
  const hitPoints = (to - trait.rating) * (ruleset.advancement.bodyPointsPerPip ?? 0);
  const hasRolled =
    trackOf(ruleset, sheet).injury.kind === 'body-points' && sheet.stats.hitPoints !== undefined;
  const isStrength = trait.id === traitFor(ruleset, sheet, 'strength').id;
  return hitPoints > 0 && hasRolled && isStrength
    ? [{ type: 'body-grew', character: sheet.id, hitPoints }]
    : [];
}

function learn(
  ruleset: Ruleset,
  sheet: Sheet,
  { learned, id, name, attribute, rating, skill }: Trait,
): CharacterEvent[] {
  if (learned) return [];
  const character = sheet.id;
  if (skill === undefined)
    return [{ type: 'skill-learned', character, skill: { id, name, attribute, rating } }];
  const [skillName, special] = splitSpecialization(name) ?? [skill, name];
  const unknown = !skillTrait(ruleset, sheet, skill);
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

function tellAdvance(logged: CommandRecord): string | undefined {
  const ruleset = logged.ruleset;
  const points = (count: number): string => inChat(namePoints(ruleset, ruleset.advancement.paidIn, count));
  const capped = eventOf(logged.events, 'attribute-capped');
  if (capped)
    return `${subjectName(logged)} has reached the limit of ${inChat(capped.name)} at ${printRating(ruleset, capped.rating)}, and gets ${points(capped.refund)} back`;
  const raised = eventOf(logged.events, 'trait-raised');
  if (!raised) return undefined;
  const grew = eventOf(logged.events, 'body-grew');
  const step = `from ${printRating(ruleset, raised.from)} to ${printRating(ruleset, raised.to)}`;
  return `${subjectName(logged)} raises ${inChat(raised.name)} ${step}${raised.cost > 0 ? ` for ${points(raised.cost)}` : ''}${grew ? `, and gains ${counted(grew.hitPoints, 'Body Point')}` : ''}`;
}
