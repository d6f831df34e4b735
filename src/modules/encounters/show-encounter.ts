import { deedOf, type LogEntry } from '../../platform/ledger/log-entry';
import type { Actor, Member } from '../../rules/campaigns/campaign';
import { isGm } from '../../rules/campaigns/permission';
import { canAct } from '../../rules/characters/health';
import { mayCommand, maySee } from '../../rules/characters/ownership';
import type { Sheet } from '../../rules/characters/sheet';
import { weaponInHand } from '../../rules/characters/weapons';
import { actionsLeft } from '../../rules/combat/actions';
import { available } from '../../rules/combat/available';
import type { Combatant, Encounter, Pause } from '../../rules/combat/encounter';
import { isBookkeeping } from '../../rules/combat/events';
import { Field, type Setting } from '../../rules/combat/field';
import { promptForTable, promptText } from '../../rules/combat/prompt-text';
import { summarize } from '../../rules/combat/summary';
import { tell } from '../../rules/combat/tell';
import type { HealthView } from '../characters/character.view';
import { viewHealth } from '../characters/show-character';
import { canRead, rollViews } from '../dice/show-rolls';
import type { CombatantView, CommandResultView, EncounterView, PendingView } from './encounter.view';

/** All that a view of an encounter looks at. */
export interface Surroundings extends Setting {
  readonly members: ReadonlyMap<string, Member>;
}

export function viewEncounter(viewer: Actor, around: Surroundings, encounter: Encounter): EncounterView {
  const { id, name, status, round, active, interrupted, order, pause, version, logIndex } = encounter;
  const field = new Field(around, encounter);
  const standing = encounter.combatants.filter((one) => {
    const sheet = around.characters.get(one.id);
    return sheet && canAct(around.ruleset, sheet);
  });
  return {
    id,
    name,
    status,
    round,
    elapsedSeconds: Math.max(0, round - 1) * field.rules.roundSeconds,
    active,
    interrupted,
    order: [...order],
    combatants: encounter.combatants.map((one) => viewCombatant(viewer, around, round, one)),
    sidesStanding: [...new Set(standing.map(({ side }) => side))],
    pending: pause && viewPending(viewer, around, field, pause),
    available: available(field, viewer),
    version,
    logIndex,
  };
}

/** A member who has left, or only watches now, plays nobody. */
function playerOf({ members }: Surroundings, sheet: Sheet | undefined): string | null {
  const member = sheet?.owner ? members.get(sheet.owner) : undefined;
  return sheet && member && mayCommand(member, sheet) ? member.id : null;
}

function viewCombatant(viewer: Actor, around: Surroundings, round: number, who: Combatant): CombatantView {
  const { id, side, secret, prompts, reactions, moved, delayed, heldBy } = who;
  const sheet = around.characters.get(id);
  return {
    id,
    character: id,
    name: sheet?.name ?? who.name ?? id,
    side,
    member: playerOf(around, sheet),
    secret,
    prompts,
    health: sheet ? healthFor(viewer, around, sheet) : null,
    initiative: who.initiative?.total ?? null,
    hadTurn: round > 0 && who.lastTurn === round,
    actions: who.declared,
    actionsLeft: actionsLeft(who),
    reactions,
    moved,
    weapon: (sheet && weaponInHand(sheet)?.name) ?? null,
    defenses: [who.guard?.defense, who.blocking, who.ward && 'spell'].flatMap((defense) => defense ?? []),
    delayed,
    heldBy,
  };
}

/** Wounds show, but the numbers of a closed sheet do not. */
function healthFor(viewer: Actor, { ruleset }: Surroundings, sheet: Sheet): HealthView {
  const health = viewHealth(ruleset, sheet);
  if (maySee(viewer, sheet)) return health;
  const { wound, penalty, conditions, canAct, deathRolls } = health;
  return { wound, penalty, conditions, canAct, deathRolls, hitPoints: null, maxHitPoints: null };
}

function viewPending(viewer: Actor, around: Surroundings, field: Field, pause: Pause): PendingView {
  const prompt = isGm(viewer) ? pause.prompt : promptForTable(field, pause);
  const { kind, combatant } = prompt;
  const sheet = field.sheet(combatant);
  const told = kind === 'next' || (field.combatant(combatant).secret ? mayCommand(viewer, sheet) : true);
  return {
    id: pause.id,
    combatant,
    member: playerOf(around, sheet) ?? [...around.members.values()].find(isGm)?.id ?? null,
    kind,
    options: told ? [...prompt.options] : [],
    purpose: prompt.purpose ?? null,
    protects: prompt.protects ?? null,
    text: told ? promptText(field, prompt) : 'The game master is deciding.',
  };
}

const RESEND = 'The command has paused. Send any dice that are still to come with "respond".';

export function viewResult(viewer: Actor, entry: LogEntry, encounter: EncounterView): CommandResultView {
  const deed = deedOf(entry);
  const summary = entry.body.visibility === 'public' ? undefined : summarize(deed);
  const rolls = rollViews(viewer, entry);
  if (summary && !canRead(viewer, entry)) {
    const { text, events } = summary;
    return { text, publicText: text, encounter, events: [...events], rolls, hidden: true, notes: [] };
  }
  const text = tell(deed);
  const { notes = [] } = entry.body;
  return {
    text,
    publicText: summary?.text ?? text,
    encounter,
    events: deed.events.filter((event) => !isBookkeeping(event)),
    rolls,
    hidden: false,
    notes: notes.length > 0 && encounter.pending ? [...notes, RESEND] : [...notes],
  };
}
