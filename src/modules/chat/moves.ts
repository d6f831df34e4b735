import { type Available, available } from '../../rules/combat/available';
import { pausedEntries } from '../../rules/combat/commands/command';
import { ReadonlyFight } from '../../rules/combat/readonly-fight';
import type { Encounter } from '../../rules/combat/state/encounter';
import { UNARMED } from '../../rules/combat/weapons';
import { type Actor, ANONYMOUS } from '../../rules/kernel/campaign';
import { own } from '../../rules/kernel/objects';
import { mayCommand } from '../../rules/sheets/ownership';
import { weaponInHand } from '../../rules/sheets/weapons';
import { moveId } from '../encounters/move-id';
import type { EncounterScene } from '../encounters/show-encounter';
import type { ChatMoveView } from './chat.dto';
import { CHAT_LIMITS } from './reading/line';

/** Stands in for the game master. The fight that it is asked about is the one that a spectator sees. */
const REFEREE: Actor = { id: '', name: null, role: 'gm' };

/** A command outside the fight can change it without having read the rolls that it is paused on. */
const isLoaded = (scene: EncounterScene, encounter: Encounter): boolean =>
  pausedEntries(encounter).every((index) => scene.entries.has(index));

export const offersTo = (actor: Actor, scene: EncounterScene, encounter: Encounter): Available[] =>
  isLoaded(scene, encounter) ? available(new ReadonlyFight(scene, encounter, actor), actor) : [];

/** The moves of whoever is up next, less those that would tell the table anything that a spectator cannot read. */
export function tableOffers(scene: EncounterScene, encounter: Encounter): Available[] {
  const { draft, status, pause, active, combatants } = encounter;
  if (draft || !isLoaded(scene, encounter)) return [];
  const fight = new ReadonlyFight(scene, encounter, ANONYMOUS);
  const offered = (command: string): Available[] =>
    available(fight, REFEREE).filter((offer) => offer.command === command);
  if (status === 'preparing') return combatants.some(({ unseen }) => !unseen) ? offered('start') : [];

  const id = pause?.prompt.combatant ?? active;
  if (id === null || !fight.isKnown(id)) return [];
  const { secret, aboard } = fight.combatant(id);
  if (pause) {
    const { kind } = pause.prompt;
    return kind === 'next' || (kind !== 'wild-one' && !secret) ? offered('respond') : [];
  }

  const sheet = fight.sheet(id);
  const player = scene.members.get(sheet.owner ?? '');
  const isOpen = sheet.open && !secret && (!aboard || fight.sheet(aboard.carrier).open);
  if (player?.role === 'player' && mayCommand(player, sheet) && isOpen)
    return available(fight, player).filter((offer) => isOwnMove(offer, id));
  const plain = available(fight, REFEREE).filter(
    (offer) => isOwnMove(offer, id) && isPlain(fight, id, offer),
  );
  // How many shots are left is on the sheet, so loading is shown only once there is no shooting.
  return plain.some(({ command }) => command === 'attack')
    ? plain.filter(({ command }) => command !== 'reload')
    : plain;
}

/** A combined attack names the weapons of others, and a player may be offered moves for a second character. */
function isOwnMove({ command, body }: Available, id: string): boolean {
  const { combatant, attacker = combatant ?? id } = body as Record<string, unknown>;
  return command !== 'combine' && attacker === id;
}

/** Whether a move shows nothing of a closed sheet. The weapon in hand is public, and how many actions can be declared is not. */
function isPlain(fight: ReadonlyFight, id: string, { command, body }: Available): boolean {
  const { weapon, options, stun, range, defense, action } = body as Record<string, unknown>;
  if (command === 'attack' || command === 'reload')
    return (
      weapon === (weaponInHand(fight.sheet(id))?.id ?? UNARMED) && (options ?? stun ?? range) === undefined
    );
  if (command === 'defend') return own(fight.combat.defenses, String(defense))?.kind !== 'spell';
  return ['move', 'end-turn'].includes(command) || (command === 'act' && action === 'stand');
}

/** Makes buttons. Of too many moves it keeps the first few of every command, so that `End the turn` is never lost. */
export function asButtons(encounter: Encounter, offers: readonly Available[]): ChatMoveView[] {
  const counts = new Map<string, number>();
  const ranked = offers.map((offer, place) => {
    const rank = counts.get(offer.command) ?? 0;
    counts.set(offer.command, rank + 1);
    return { offer, place, rank };
  });
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, CHAT_LIMITS.choices)
    .sort((a, b) => a.place - b.place)
    .map(({ offer }) => ({ id: moveId(encounter, offer), text: buttonText(offer.text) }));
}

function buttonText(text: string): string {
  const { buttonLength } = CHAT_LIMITS;
  // The cut must leave neither half an emoji nor half an escape.
  return text.length <= buttonLength
    ? text
    : `${text.slice(0, buttonLength - 1).replace(/[\\\ud800-\udbff]+$/, '')}…`;
}
