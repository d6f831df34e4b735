import type { PrintedModifier, Roll } from '../dice/roll';
import { tellModifiers, tellSpec, tellWorking } from '../dice/tell';
import { counted, cutShort, inChat, listed } from '../kernel/chat';
import { own } from '../kernel/objects';
import { pointWith } from '../rulesets/points';
import type { Ruleset } from '../rulesets/ruleset';
import { loggedLevel } from '../rulesets/wound-track';
import { type FightEntry, fightEvents } from './fight-scene';
import type {
  Action,
  EncounterEvent,
  FightEvent,
  Happening,
  HappeningOf,
  HappeningType,
} from './state/events';
import type { PromptKind } from './state/prompt';
import { POWER_SENTENCES } from './tell-powers';

/** Two hundred rolls of initiative would not fit a chat line. */
const MAX_SENTENCES = 24;

/** A fight's entry, as far as its chat line needs it. */
export interface FightRecord extends Pick<FightEntry, 'events'> {
  readonly ruleset: Ruleset;
  /** A roll is undefined where it is not shown. */
  readonly rolls: readonly (Roll | undefined)[];
}

const QUESTIONS: Record<PromptKind, string> = {
  defense: 'may defend',
  boost: 'may spend a point on the roll',
  soak: 'may soak the hit',
  next: 'and their side choose who goes next',
};

/** Each action's verb, and another for when it has a target. */
const VERBS: Record<Action, readonly [alone: string, onTarget?: string]> = {
  skill: ['acts', 'acts on'],
  spell: ['casts a spell', 'casts a spell on'],
  heal: ['tends to a wound', 'tends to'],
  shove: ['tries to shove'],
  grapple: ['tries to grapple'],
  escape: ['tries to break free'],
  aim: ['takes aim', 'takes aim at'],
  switch: ['switches to'],
  'pick-up': ['picks up'],
  stand: ['stands up'],
  'lie-down': ['drops prone'],
  other: ['acts', 'acts on'],
};

const OUTCOMES: Record<string, readonly [success: string, failure: string]> = {
  consciousness: ['stays conscious', 'falls unconscious'],
  survival: ['clings to life', 'loses the fight for life'],
};

/** A happening as a sentence without its full stop, or null for one that goes without saying. */
type Sentences = {
  [Type in HappeningType]: ((event: HappeningOf<Type>, record: FightRecord) => string | undefined) | null;
};

const SENTENCES: Sentences = {
  'encounter-started': () => 'The fight begins',
  'encounter-ended': () => 'The fight is over',
  'round-started': ({ round }) => `Round ${round}`,
  'command-undone': ({ command, indexes }) =>
    `The game master takes back the last "${command}" (entry ${indexes.join(', ')})`,
  'combatant-joined': ({ name, side }) => `${inChat(name)} joins (${inChat(side)})`,
  'combatant-left': ({ name }) => `${inChat(name)} leaves the fight`,
  'combatant-adjusted': ({ name, fields, reason }) =>
    `The game master sets ${inChat(name)}'s ${listed(fields, 'and')}: ${inChat(reason)}`,
  'combatant-out': ({ name, wound }, { ruleset }) =>
    `${inChat(name)} ${loggedLevel(ruleset, wound).state === 'dead' ? 'dies' : 'is out of the fight'}`,
  'turn-started': ({ name }) => `It is ${inChat(name)}'s turn`,
  'turn-ended': null,
  'actions-declared': ({ name, actions }) => `${inChat(name)} declares ${counted(actions, 'action')}`,
  'dice-rolled': tellDice,
  'choice-asked': ({ name, kind }) => `${inChat(name)} ${QUESTIONS[kind]}`,
  'choice-made': null,
  'luck-spent': ({ name, use }) =>
    `${inChat(name)} spends luck to ${use === 'soak' ? 'soak the hit' : 'succeed'}`,
  'wound-lightened': ({ name }, { ruleset }) =>
    `${inChat(name)} spends a ${inChat(pointWith(ruleset, 'bonus')?.name ?? 'point')} to make the wound lighter`,
  ...POWER_SENTENCES,
  'attack-made': tellAttack,
  'defense-taken': tellDefense,
  'attack-hit': tellVerdict,
  'attack-missed': tellVerdict,
  'damage-taken': tellDamageTaken,
  'check-made': ({ name, purpose, success, total, difficulty, difficultyReasons }) => {
    const [passes, fails] = own(OUTCOMES, purpose) ?? ['succeeds', 'fails'];
    return `${inChat(name)} ${success ? passes : fails}${versus(total, difficulty, difficultyReasons)}`;
  },
  'contest-decided': ({ name, combatant, winner, targetName }) => {
    const verb = winner === null ? 'ties with' : winner === combatant ? 'overpowers' : 'is overpowered by';
    return `${inChat(name)} ${verb} ${inChat(targetName)}`;
  },
  'combatant-healed': ({ name, wound, hitPointsGained }, { ruleset }) => {
    const gain = hitPointsGained === null ? '' : `regains ${counted(hitPointsGained, 'hit point')} and `;
    return `${inChat(name)} ${gain}is now ${inChat(loggedLevel(ruleset, wound).name)}`;
  },
  'combatant-moved': ({ name, distance }, { ruleset }) =>
    `${inChat(name)} moves ${distance} ${inChat(ruleset.combat.movement.unit)}`,
  'weapon-loaded': ({ name, weapon, actionsLeft }) =>
    `${inChat(name)} loads the ${inChat(weapon)}${actionsLeft > 0 ? ` (${counted(actionsLeft, 'action')} to go)` : ''}`,
  'action-taken': tellAction,
  'action-delayed': ({ name, trigger }) => `${inChat(name)} holds an action for: ${inChat(trigger)}`,
  'action-triggered': ({ name, trigger }) => `${inChat(name)} takes the held action: ${inChat(trigger)}`,
};

export const isHappening = (event: FightEvent): event is Happening & EncounterEvent =>
  Object.hasOwn(SENTENCES, event.type);

/** The chat line of a fight's entry. A number that is null is left unsaid, and so is the working of its roll. */
export function tellFight(record: FightRecord): string {
  const sentences = fightEvents(record).flatMap((event) => {
    if (event.type === 'encounter-created') return `${inChat(event.name)} is set up`;
    return isHappening(event) ? (sentence(event.type, event, record) ?? []) : [];
  });
  const last = sentences.splice(-2);
  return `${[...cutShort(sentences, MAX_SENTENCES), ...last].join('. ') || 'The fight goes on'}.`;
}

function sentence<Type extends HappeningType>(
  type: Type,
  event: HappeningOf<Type>,
  record: FightRecord,
): string | undefined {
  return SENTENCES[type]?.(event, record);
}

/** ` (27 against 14: 19 defense, -5 melee range)`. A number with only one part needs no reasons. */
function versus(
  total: number | null,
  against: number | null,
  parts: readonly PrintedModifier[] = [],
): string {
  if (total === null || against === null) return '';
  return ` (${total} against ${against}${parts.length > 1 ? `: ${tellModifiers(parts).join(', ')}` : ''})`;
}

function tellDice(
  { name, purpose, total, roll: position }: HappeningOf<'dice-rolled'>,
  { ruleset, rolls }: FightRecord,
): string {
  const roll = rolls[position];
  if (total === null || !roll) return `${inChat(name)} rolls ${purpose} in secret`;
  const what = roll.trait === undefined ? purpose : `${purpose} with`;
  return `${inChat(name)} ${roll.amends ? 'amends' : 'rolls'} ${what} ${tellSpec(ruleset, roll)}: ${tellWorking(roll)}`;
}

function tellAttack({ name, targetName, weapon, thrown, range }: HappeningOf<'attack-made'>): string {
  const how = weapon === null ? 'unarmed' : `with ${thrown ? 'a thrown ' : ''}${inChat(weapon)}`;
  return `${inChat(name)} attacks ${inChat(targetName)} ${how}${range === 'melee' ? '' : ` at ${range} range`}`;
}

/** The target is named only where there are several. */
function tellVerdict(event: HappeningOf<'attack-hit' | 'attack-missed'>, { events }: FightRecord): string {
  const verdicts = events.filter(({ type }) => type === 'attack-hit' || type === 'attack-missed');
  const whom = verdicts.length > 1 ? ` on ${inChat(event.targetName)}` : '';
  return `A ${event.type === 'attack-hit' ? 'hit' : 'miss'}${whom}${versus(event.total, event.targetNumber, event.targetReasons)}`;
}

function tellDefense(
  { name, targetName, defense }: HappeningOf<'defense-taken'>,
  { ruleset }: FightRecord,
): string {
  const called = own(ruleset.combat.defenses, defense)?.name.toLowerCase() ?? defense;
  return `${inChat(name)} defends${targetName === undefined ? '' : ` ${inChat(targetName)}`} with a ${inChat(called)}`;
}

function tellDamageTaken(event: HappeningOf<'damage-taken'>, { ruleset }: FightRecord): string {
  const { name, hitPointsLost: lost, damage, resistance } = event;
  const [severity, wound] = [loggedLevel(ruleset, event.severity), loggedLevel(ruleset, event.wound)];
  const harmless = lost === null ? severity.rank === 0 : lost === 0;
  const harm = [
    lost !== null && `loses ${counted(lost, 'hit point')}`,
    wound.rank > 0 && `is ${inChat(wound.name)}`,
  ];
  return `${inChat(name)} ${harmless ? 'takes no harm' : harm.filter(Boolean).join(' and ')}${versus(damage, resistance, event.resistanceReasons)}`;
}

function tellAction({ name, action, targetName, weapon }: HappeningOf<'action-taken'>): string {
  const [alone, onTarget = alone] = VERBS[action];
  const object = weapon ?? targetName;
  return `${inChat(name)} ${targetName === undefined ? alone : onTarget}${object === undefined ? '' : ` ${inChat(object)}`}`;
}
