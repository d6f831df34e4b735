import { tellRuling } from '../dice/amend';
import { tellSpec, tellWorking } from '../dice/tell';
import { counted, cutShort, inChat, listed } from '../kernel/chat';
import { own } from '../kernel/objects';
import { fightEvents } from './fight-scene';
import type { EncounterEvent, FightEvent, Happening, HappeningOf, HappeningType } from './state/events';
import type { PromptKind } from './state/prompt';
import { ACTION_SENTENCES } from './tell-actions';
import { ATTACK_SENTENCES } from './tell-attacks';
import type { FightRecord, Sentences } from './tell-parts';
import { POWER_SENTENCES } from './tell-powers';
import { VEHICLE_SENTENCES } from './tell-vehicles';

/** Two hundred rolls of initiative would not fit a chat line. */
const MAX_SENTENCES = 24;
const MAX_RESISTANCE_ROLLS = 4;

/** What the table calls the fields of `adjust` and of an edit. */
const FIELD_NAMES: Record<string, string> = {
  hitPoints: 'hit points',
  deathRolls: 'death rolls',
  actionsLeft: 'actions',
  active: 'turn',
  order: 'place in the order',
  secret: 'secrecy',
  unseen: 'visibility',
  initiativeModifiers: 'initiative bonus',
  draft: 'privacy',
  aboard: 'place',
  askWildOnes: 'rulings on a wild 1',
};

const tellFields = (fields: readonly string[]): string =>
  listed(
    fields.map((field) => own(FIELD_NAMES, field) ?? field),
    'and',
  );

/** The commands whose names do not read as a noun. */
const COMMAND_NAMES: Record<string, string> = {
  act: 'action',
  adjust: 'ruling',
  cast: 'casting',
  combine: 'combined attack',
  declare: 'declaration',
  defend: 'defense',
  delay: 'held action',
  trigger: 'held action',
  'end-turn': 'end of a turn',
  join: 'arrival',
  leave: 'departure',
  respond: 'answer',
  spend: 'spending',
  'effect-add': 'effect',
  'effect-end': 'end of an effect',
  'option-use': 'use of an ability',
  equip: 'change of gear',
  drive: 'maneuver',
  shields: 'setting of the shields',
  board: 'boarding',
  disembark: 'disembarking',
};

const SENTENCES: Sentences = {
  'encounter-started': () => 'The fight begins',
  'encounter-ended': () => 'The fight is over',
  'encounter-edited': ({ name, fields }) =>
    `The game master sets the ${tellFields(fields)} of “${inChat(name)}”`,
  'encounter-deleted': ({ name }) => `The game master deletes “${inChat(name)}”`,
  'copies-removed': ({ count }) => `${counted(count, 'copy is', 'copies are')} tidied away`,
  'round-started': ({ round }) => `Round ${round}`,
  'command-undone': ({ command, indexes }) =>
    `The game master takes back the last ${command === null ? 'command' : (own(COMMAND_NAMES, command) ?? command)} (${indexes.length > 1 ? 'entries' : 'entry'} ${indexes.join(', ')})`,
  'combatant-joined': ({ name, side }) => `${inChat(name)} joins (${inChat(side)})`,
  'combatant-appeared': ({ name, side }) => `${inChat(name)} appears (${inChat(side)})`,
  'combatant-left': ({ name }) => `${inChat(name)} leaves the fight`,
  'combatant-adjusted': ({ name, fields, reason }) =>
    `The game master sets ${inChat(name)}'s ${tellFields(fields)}: ${inChat(reason)}`,
  'turn-started': ({ name }) => `It is ${inChat(name)}'s turn`,
  'turn-ended': null,
  'dice-rolled': tellDice,
  'choice-asked': tellQuestion,
  'choice-made': null,
  'wild-one-ruled': ({ ruling }) => `The game master rules that the wild 1 ${tellRuling(ruling)}`,
  ...ACTION_SENTENCES,
  ...ATTACK_SENTENCES,
  ...POWER_SENTENCES,
  ...VEHICLE_SENTENCES,
};

export const isHappening = (event: FightEvent): event is Happening & EncounterEvent =>
  Object.hasOwn(SENTENCES, event.type);

/** The chat line of a fight's entry. A number that is null is left unsaid, and so is the working of its roll. */
export function tellFight(record: FightRecord): string {
  const events = fightEvents(record);
  // Where many are hurt at once, what becomes of each matters more than the faces of their dice.
  const isCrowded = events.filter(({ type }) => type === 'damage-taken').length > MAX_RESISTANCE_ROLLS;
  const sentences = events.flatMap((event) => {
    if (isCrowded && event.type === 'dice-rolled' && event.purpose === 'resistance') return [];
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

/** The purposes that do not read well after "rolls". */
const ROLLS_FOR: Record<string, string> = {
  check: '',
  spell: 'to cast',
  consciousness: 'to stay conscious',
  survival: 'to stay alive',
  struggle: 'to resist',
  movement: 'to move',
  shove: 'to shove',
  grapple: 'to grapple',
  escape: 'to escape',
  grip: 'to hold on',
  rally: 'to rally',
  command: 'to lead',
  medicine: 'to heal',
  block: 'to block',
  stun: 'the rounds of the stun',
  minutes: 'the minutes unconscious',
  fate: 'more resistance',
  piloting: 'to steer',
  shields: 'to set the shields',
  deflection: 'to deflect',
  riding: 'to ride',
  will: 'to have its way',
  saddle: 'to stay on',
  landing: 'to land',
  chase: 'for the chase',
  location: 'for the part that is hit',
  rounds: 'the rounds of it',
  salvo: 'to fire as one',
};

function tellDice(
  { name, purpose, total, roll: position }: HappeningOf<'dice-rolled'>,
  { ruleset, rolls }: FightRecord,
): string {
  const roll = rolls[position];
  const what = own(ROLLS_FOR, purpose) ?? purpose;
  if (total === null || !roll) return [inChat(name), 'rolls', what, 'in secret'].filter(Boolean).join(' ');
  if (roll.amends)
    return `${inChat(name)}'s ${purpose} roll becomes ${tellSpec(ruleset, roll)}: ${tellWorking(roll)}`;
  const joiner = what && (roll.trait !== undefined || what.includes(' ')) && 'with';
  return `${[inChat(name), 'rolls', what, joiner, tellSpec(ruleset, roll)].filter(Boolean).join(' ')}: ${tellWorking(roll)}`;
}

function tellQuestion({ name, kind, purpose, total, opposing, zone }: HappeningOf<'choice-asked'>): string {
  const roll = `the ${purpose === undefined ? '' : `${purpose} `}roll`;
  const numbers =
    total === undefined ? '' : ` (${total}${opposing === undefined ? '' : ` against ${opposing}`})`;
  const questions: Record<PromptKind, string> = {
    defense: `${inChat(name)} may ${zone === undefined ? 'defend' : 'dodge to get clear'}`,
    boost: `${inChat(name)} may spend a point on ${roll}${numbers}`,
    soak: `${inChat(name)} may spend a point to soften the hit`,
    next: `${inChat(name)}'s side chooses who goes next`,
    interrupt: `${inChat(name)} may take the held action first`,
    'wild-one': `The game master is to rule on ${inChat(name)}'s wild 1`,
  };
  return questions[kind];
}
