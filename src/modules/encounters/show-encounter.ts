import { commandRecordOf, type StoredEntry } from '../../platform/ledger/log-entry';
import { actionsLeft } from '../../rules/combat/actions';
import { shotsLeft } from '../../rules/combat/ammunition';
import { available } from '../../rules/combat/available';
import { stillLasting } from '../../rules/combat/expire';
import type { FightScene } from '../../rules/combat/fight-scene';
import { optionsKnown, promptForTable, promptText } from '../../rules/combat/prompt-text';
import { ReadonlyFight } from '../../rules/combat/readonly-fight';
import type { Combatant, Encounter, Pause } from '../../rules/combat/state/encounter';
import { isBookkeeping } from '../../rules/combat/state/events';
import { PREPARATIONS, summarizeFight } from '../../rules/combat/summary';
import { tellFight } from '../../rules/combat/tell';
import { type Actor, ANONYMOUS, type Member } from '../../rules/kernel/campaign';
import { isGm } from '../../rules/kernel/permission';
import { canAct } from '../../rules/sheets/health';
import { mayCommand, maySee } from '../../rules/sheets/ownership';
import type { Sheet } from '../../rules/sheets/sheet';
import { weaponInHand } from '../../rules/sheets/weapons';
import type { HealthView } from '../characters/character.view';
import { viewHealth } from '../characters/show-character';
import { viewBriefEffects } from '../characters/show-effects';
import { canRead, rollViews, tellEntry } from '../dice/show-rolls';
import type { CombatantView, CommandResultView, EncounterView, PendingView } from './encounter.view';
import { moveId } from './move-id';
import { viewMotion } from './show-motion';
import { tellEncounter } from './tell-encounter';

/** All that a view of an encounter looks at. */
export interface EncounterScene extends FightScene {
  readonly members: ReadonlyMap<string, Member>;
}

/** @param withAvailable is false for a GraphQL query that does not select `available`, which is the costly part */
export function viewEncounter(
  viewer: Actor,
  scene: EncounterScene,
  encounter: Encounter,
  withAvailable = true,
): EncounterView {
  const { id, name, status, draft, askWildOnes, round, order, pause, version, logIndex } = encounter;
  const fight = new ReadonlyFight(scene, encounter, viewer);
  const known = encounter.combatants.filter((one) => fight.isKnown(one.id));
  const ifKnown = (who: string | null): string | null => (who !== null && fight.isKnown(who) ? who : null);
  const standing = known.filter((one) => {
    const sheet = scene.characters.get(one.id);
    return sheet && !sheet.vehicle && canAct(scene.ruleset, sheet);
  });
  const view = {
    id,
    name,
    status,
    draft,
    askWildOnes,
    round,
    elapsedSeconds: Math.max(0, round - 1) * fight.combat.roundSeconds,
    active: ifKnown(encounter.active),
    interrupted: ifKnown(encounter.interrupted),
    order: order.filter((who) => fight.isKnown(who)),
    combatants: known.map((one) => viewCombatant(viewer, scene, fight, one)),
    sidesStanding: [...new Set(standing.map(({ side }) => side))],
    pending: pause && viewPending(viewer, scene, fight, pause),
    available: withAvailable
      ? available(fight, viewer).map((offer) => ({ id: moveId(encounter, offer), ...offer }))
      : [],
    version,
    logIndex,
  };
  // The table's line is told from what a spectator is shown, so it cannot say more than that.
  const forTable = {
    ...view,
    combatants: view.combatants
      .filter(({ unseen }) => !unseen)
      .map((one) =>
        one.health && one.health.hitPoints !== null && !scene.characters.get(one.id)?.open
          ? { ...one, health: withoutNumbers(one.health) }
          : one,
      ),
    pending: pause && viewPending(ANONYMOUS, scene, new ReadonlyFight(scene, encounter, ANONYMOUS), pause),
  };
  return {
    text: tellEncounter(scene.ruleset, view),
    publicText: draft ? PREPARATIONS : tellEncounter(scene.ruleset, forTable),
    ...view,
  };
}

/** A member who has left, or only watches now, plays nobody. */
function playerOf({ members }: EncounterScene, sheet: Sheet | undefined): string | null {
  const member = sheet?.owner ? members.get(sheet.owner) : undefined;
  return sheet && member && mayCommand(member, sheet) ? member.id : null;
}

function viewCombatant(
  viewer: Actor,
  scene: EncounterScene,
  fight: ReadonlyFight,
  who: Combatant,
): CombatantView {
  const { round } = fight.state;
  const { id, side, secret, unseen, prompts, reactions, moved } = who;
  const sheet = scene.characters.get(id);
  const held = sheet && weaponInHand(sheet);
  return {
    id,
    character: id,
    name: sheet?.name ?? who.name ?? id,
    side,
    member: playerOf(scene, sheet),
    secret,
    unseen,
    prompts,
    health: sheet ? healthFor(viewer, scene, sheet) : null,
    effects: sheet && maySee(viewer, sheet) ? viewBriefEffects(scene.ruleset, sheet) : null,
    initiative: who.initiative?.total ?? null,
    hadTurn: round > 0 && who.lastTurn === round,
    actions: who.declared,
    actionsLeft: sheet ? actionsLeft(fight, who) : 0,
    reactions,
    moved,
    weapon: held?.name ?? null,
    shotsLeft: (held && maySee(viewer, sheet) ? shotsLeft(fight, who, held) : undefined) ?? null,
    reeling: stillLasting(fight, who.reeling) !== null,
    defenses: [who.guard?.defense, who.blocking?.defense, who.ward && 'spell'].flatMap(
      (defense) => defense ?? [],
    ),
    delayed: who.delayed?.trigger ?? null,
    heldBy: who.hold && fight.has(who.hold.by) && fight.isKnown(who.hold.by) ? who.hold.by : null,
    ...viewMotion(viewer, fight, who),
  };
}

function healthFor(viewer: Actor, { ruleset }: EncounterScene, sheet: Sheet): HealthView {
  const health = viewHealth(ruleset, sheet);
  return maySee(viewer, sheet) ? health : withoutNumbers(health);
}

/** Wounds show, but the numbers of a closed sheet do not. */
function withoutNumbers({ wound, penalty, conditions, canAct, deathRolls }: HealthView): HealthView {
  return { wound, penalty, conditions, canAct, deathRolls, hitPoints: null, maxHitPoints: null };
}

function viewPending(
  viewer: Actor,
  scene: EncounterScene,
  fight: ReadonlyFight,
  pause: Pause,
): PendingView | null {
  if (!fight.isKnown(pause.prompt.combatant)) return null;
  const prompt = isGm(viewer) ? pause.prompt : promptForTable(fight, pause);
  const { kind, combatant } = prompt;
  const sheet = fight.sheet(combatant);
  const isRuling = kind === 'wild-one';
  const told = isRuling
    ? isGm(viewer)
    : kind === 'next' || !fight.combatant(combatant).secret || mayCommand(viewer, sheet);
  return {
    id: pause.id,
    combatant,
    member: (isRuling ? null : playerOf(scene, sheet)) ?? [...scene.members.values()].find(isGm)?.id ?? null,
    kind,
    options: told ? optionsKnown(fight, prompt) : [],
    purpose: prompt.purpose ?? null,
    protects: prompt.protects ?? null,
    text: told ? promptText(fight, prompt) : 'The game master is deciding.',
  };
}

const RESEND = 'The command has paused. Send any dice that are still to come with "respond".';

export function viewResult(viewer: Actor, entry: StoredEntry, encounter: EncounterView): CommandResultView {
  const logged = commandRecordOf(entry);
  const summary = entry.body.visibility === 'public' ? undefined : summarizeFight(logged);
  const rolls = rollViews(viewer, entry);
  if (summary && !canRead(viewer, entry)) {
    const { text, events } = summary;
    return { text, publicText: text, encounter, events: [...events], rolls, hidden: true, notes: [] };
  }
  const text = tellEntry(entry, { tell: tellFight });
  const { notes = [] } = entry.body;
  return {
    text,
    publicText: summary?.text ?? text,
    encounter,
    events: logged.events.filter((event) => !isBookkeeping(event)),
    rolls,
    hidden: false,
    notes:
      encounter.pending && entry.body.entered?.length && notes.length > 0 ? [...notes, RESEND] : [...notes],
  };
}
