import type { Roll } from '../dice/roll';
import type { Summary } from '../kernel/log';
import { defined } from '../kernel/objects';
import { fightEvents } from './fight-scene';
import { withoutScale } from './secret-scale';
import type { FightEvent, Happening, HappeningOf, HappeningType } from './state/events';
import { isHappening, tellFight } from './tell';
import type { FightRecord } from './tell-parts';

/** All that the table hears of a draft. */
export const PREPARATIONS = 'The game master makes preparations.';

/** What decides which of an entry's numbers the table is shown. */
interface Secrecy {
  readonly secrets: ReadonlySet<string>;
  /** The entry's rolls, as the table may see them. It may not see one that has a secret scale among its dice. */
  readonly rolls: readonly (Roll | undefined)[];
  /** Whether a secret combatant's scale may be part of the numbers of its opponent. */
  readonly scaled: boolean;
}

/** What the table learns of a blind entry: all that happened, and no number that a secret combatant had a part in. */
export function summarizeFight(record: FightRecord): Summary<Happening> {
  const { unseen = [], draft } = fightEvents(record).find((event) => event.type === 'secrets-kept') ?? {};
  if (draft) return { text: PREPARATIONS, events: [] };
  const secrecy = secrecyOf(record);
  const events = fightEvents(record).flatMap((event) => {
    const known = isHappening(event) && withoutUnseen(event, unseen);
    if (!known) return [];
    const seen = redacted(known.type, known, secrecy);
    return seen ? [{ ...seen, encounter: event.encounter }] : [];
  });
  return { text: tellFight({ ruleset: record.ruleset, events, rolls: secrecy.rolls }), events };
}

function secrecyOf(record: FightRecord): Secrecy {
  const { ruleset, rolls } = record;
  const events = fightEvents(record);
  const secrets = new Set(events.flatMap((event) => (event.type === 'secrets-kept' ? event.combatants : [])));
  // An attack between two others is blind too, if secret dice follow it.
  const isOpenAttack = (event: FightEvent): boolean =>
    event.type === 'attack-made' && !secrets.has(event.combatant) && !secrets.has(event.target);
  const scaled = ruleset.combat.options.scale && secrets.size > 0 && !events.some(isOpenAttack);
  return {
    secrets,
    scaled,
    rolls: scaled ? rolls.map((roll) => roll && withoutScale(ruleset, roll)) : rolls,
  };
}

/** A happening without anyone whom the table does not know of, unless it is about them. */
function withoutUnseen(event: Happening, unseen: readonly string[]): Happening | undefined {
  if (unseen.length === 0) return event;
  if ('combatant' in event && unseen.includes(event.combatant)) return undefined;
  if ('target' in event && unseen.includes(event.target ?? '')) return undefined;
  if ('choice' in event && unseen.includes(event.choice)) return undefined;
  if (event.type !== 'harm-dealt') return event;
  const targets = event.targets.filter(({ target }) => !unseen.includes(target));
  return targets.length > 0 || event.targets.length === 0 ? { ...event, targets } : undefined;
}

/** The part of a happening that the table is shown, if any is. */
type Redactions = {
  [Type in HappeningType]: (event: HappeningOf<Type>, secrecy: Secrecy) => Happening | undefined;
};

/** Shows a happening that holds no die, and nothing from a sheet that the table cannot see for itself. */
const whole = (event: Happening): Happening => event;

const hiddenIfSecret = (
  event: Happening & { combatant: string },
  { secrets }: Secrecy,
): Happening | undefined => (secrets.has(event.combatant) ? undefined : event);

const REDACTIONS: Redactions = {
  'encounter-started': whole,
  'encounter-ended': whole,
  'encounter-edited': whole,
  'encounter-deleted': whole,
  'copies-removed': whole,
  'round-started': whole,
  // The name of the command could tell that someone unseen had come or gone.
  'command-undone': (event) => ({ ...event, command: null }),
  'combatant-joined': whole,
  'combatant-left': whole,
  'combatant-adjusted': whole,
  'combatant-out': whole,
  'combatant-healed': whole,
  'combatant-moved': whole,
  'turn-started': whole,
  'turn-ended': whole,
  'actions-declared': whole,
  'choice-asked': ({ type, combatant, name, kind, purpose, zone }) => ({
    type,
    combatant,
    name,
    kind,
    ...defined({ purpose, zone }),
  }),
  'combatant-appeared': whole,
  'combatant-woke': whole,
  'combatant-hindered': whole,
  'wild-one-ruled': whole,
  'attack-dropped': whole,
  'attacks-combined': whole,
  'blast-thrown': whole,
  'blast-evaded': whole,
  'blade-met': whole,
  'blocks-spent': whole,
  'harm-dealt': whole,
  'blast-placed': (event, { secrets }) =>
    secrets.has(event.combatant) ? { ...event, total: null, difficultyReasons: [] } : event,
  'object-struck': (event) => ({ ...event, damage: null }),
  'points-used': hiddenIfSecret,
  'attack-made': whole,
  'defense-taken': whole,
  'contest-decided': whole,
  'weapon-loaded': whole,
  'action-taken': whole,
  'action-delayed': whole,
  'action-triggered': whole,
  'seat-taken': whole,
  'seat-left': whole,
  'vehicle-driven': (event, { secrets }) =>
    secrets.has(event.target) ? { ...event, distance: null } : event,
  'vehicle-slowed': whole,
  // How long a secret animal misbehaves follows from its dice.
  'control-lost': ({ type, combatant, name, how }) => ({ type, combatant, name, how }),
  'control-regained': whole,
  'ram-tried': whole,
  'vehicle-collided': whole,
  'part-damaged': (event, { secrets }) => (secrets.has(event.combatant) ? { ...event, lost: null } : event),
  'shields-set': (event, { secrets }) => (secrets.has(event.target) ? { ...event, arcs: null } : event),
  'shields-dropped': whole,
  'shields-restarted': whole,
  'tractor-met': whole,
  'chase-rolled': whole,
  'power-cast': whole,
  'dispelling-tried': whole,
  // A bonus, a degree and a duration all follow from a margin, which may be a secret roll's or up against one.
  'power-resolved': ({ type, combatant, name, power, outcome }) => ({
    type,
    combatant,
    name,
    power,
    outcome,
  }),
  'effect-begun': ({ type, combatant, name, effect, announced }, { secrets }) =>
    announced || !secrets.has(combatant)
      ? { type, combatant, name, effect: announced ? effect : null, announced }
      : undefined,
  'effect-over': ({ type, combatant, name, effect, announced }) => ({
    type,
    combatant,
    name,
    effect: announced ? effect : null,
    announced,
  }),
  'option-invoked': ({ type, combatant, name, option, announced }, { secrets }) =>
    announced || !secrets.has(combatant)
      ? { type, combatant, name, option: announced ? option : null, announced, judged: false }
      : undefined,
  'wound-lightened': hiddenIfSecret,
  'choice-made': hiddenIfSecret,
  'luck-spent': hiddenIfSecret,
  'attack-hit': redactAttack,
  'attack-missed': redactAttack,
  'dice-rolled': ({ type, combatant, name, purpose, roll }, { secrets, rolls }) => {
    const total = secrets.has(combatant) ? null : (rolls[roll]?.total ?? null);
    return { type, combatant, name, purpose, roll, total };
  },
  'damage-taken': (event, secrecy) => {
    const { type, combatant, name, severity, wound, hitPointsLost, share } = event;
    const resistance = shownTotal(secrecy, combatant, 'resistance', event.resistance);
    return {
      type,
      combatant,
      name,
      damage: null,
      resistance,
      severity,
      wound,
      hitPointsLost,
      ...defined({ share }),
    };
  },
  'check-made': (event, { secrets }) => {
    const { type, combatant, name, purpose, success } = event;
    const total = secrets.has(combatant) ? null : event.total;
    const difficulty = secrets.has(combatant) || secrets.has(event.opponent ?? '') ? null : event.difficulty;
    return { type, combatant, name, purpose, total, difficulty, success };
  },
};

function redacted<Type extends HappeningType>(
  type: Type,
  event: HappeningOf<Type>,
  secrecy: Secrecy,
): Happening | undefined {
  return REDACTIONS[type](event, secrecy);
}

function redactAttack(event: HappeningOf<'attack-hit' | 'attack-missed'>, secrecy: Secrecy): Happening {
  const { type, combatant, name, target, targetName } = event;
  const total = shownTotal(secrecy, combatant, 'attack', event.total);
  const targetNumber = secrecy.secrets.has(target) || secrecy.scaled ? null : event.targetNumber;
  // The reasons would tell how a secret attacker attacks.
  const { targetReasons } =
    targetNumber === null || secrecy.secrets.has(combatant) ? { targetReasons: undefined } : event;
  return {
    type,
    combatant,
    name,
    target,
    targetName,
    total,
    targetNumber,
    ...(targetReasons && { targetReasons }),
  };
}

/** A total that may hold scale is taken from its roll, and is left out if that roll is in an earlier entry. */
function shownTotal(
  { secrets, scaled, rolls }: Secrecy,
  roller: string,
  purpose: string,
  total: number | null,
): number | null {
  if (secrets.has(roller)) return null;
  if (!scaled) return total;
  const isTheirs = (roll: Roll | undefined): boolean =>
    roll?.purpose === purpose && roll.character?.id === roller;
  return rolls.findLast(isTheirs)?.total ?? null;
}
