import { badField, Problem } from '../../../platform/problems/problem';
import type { Available } from '../../../rules/combat/available';
import type { Encounter } from '../../../rules/combat/state/encounter';
import type { Actor } from '../../../rules/kernel/campaign';
import { cutShort, listed } from '../../../rules/kernel/chat';
import { nameKey } from '../../../rules/kernel/names';
import { isGm } from '../../../rules/kernel/permission';
import type { Ruleset } from '../../../rules/rulesets/ruleset';
import { sheetsMeant } from '../../../rules/sheets/find-character';
import { canAct, isDead } from '../../../rules/sheets/health';
import { mayCommand, maySee } from '../../../rules/sheets/ownership';
import type { Sheet } from '../../../rules/sheets/sheet';
import type { RollView } from '../../dice/roll.view';
import type { EncounterScene } from '../../encounters/show-encounter';
import type { ChatOperation, ChatProfile } from './intent';
import { asTyped, isAmong, namesIn, unquoted } from './line';

export interface ChatFight {
  readonly encounter: Encounter;
  readonly scene: EncounterScene;
  /** What the sender may do in it. */
  readonly offers: readonly Available[];
}

/** All that the reading of one line can look at. */
export interface ChatTable {
  readonly actor: Actor;
  readonly ruleset: Ruleset;
  readonly profile: ChatProfile;
  /** The sender's own characters, and the others that they may see and that the line may name. */
  readonly sheets: readonly Sheet[];
  readonly fight: ChatFight | undefined;
  /** Whether there is no `fight` because several could be meant. */
  readonly isUndecided: boolean;
  /** Refuses a sender whom the operation's route would refuse. */
  admit(operation: ChatOperation): void;
  /** Reads a sheet as its route does, with the same refusals. */
  read(typed: string): Promise<Sheet>;
  /** The sheets that have a name, an id or an external id, or else those with similar names. */
  candidates(typed: string): Promise<ReadonlyMap<string, Sheet>>;
  /** The living player characters that the sender may see. */
  party(): Promise<Sheet[]>;
  /** The latest rolls, newest first: one member's, or everyone's. */
  rolls(member?: string): Promise<readonly RollView[]>;
}

const MAX_NAMED = 8;

export const choiceOf = (names: readonly string[]): string =>
  names.length > MAX_NAMED ? cutShort(names, MAX_NAMED).join(', ') : listed(names, 'or');

/** The combatants that the sender knows of. Their sheets may be closed, so only their names may be shown. */
export function knownCombatants({ actor, fight }: ChatTable): Sheet[] {
  const known = fight?.encounter.combatants.filter(({ unseen }) => !unseen || isGm(actor)) ?? [];
  return known.flatMap(({ id }) => fight?.scene.characters.get(id) ?? []);
}

/** `goblin` means `Goblin 1` and `Goblin 2`, unless someone in the fight is called just that. */
function combatantsCalled(table: ChatTable, typed: string): Sheet[] {
  const sheets = knownCombatants(table);
  const exact = sheets.filter(({ id }) => id === typed).concat(sheetsMeant(sheets, typed, table));
  const key = nameKey(typed.replace(/^the /i, ''));
  const called = (stem: (name: string) => string): Sheet[] =>
    sheets.filter(({ name }) => nameKey(stem(name)) === key);
  const plain = exact.length > 0 ? exact : called((name) => name);
  return plain.length > 0 ? plain : called((name) => name.replace(/ \d+$/, ''));
}

function sheetsCalled(table: ChatTable, typed: string): Sheet[] {
  const fighting = combatantsCalled(table, typed);
  return fighting.length > 0 ? fighting : sheetsMeant(table.sheets, typed, table);
}

export const isSomeone =
  (table: ChatTable) =>
  (typed: string): boolean =>
    isSelf(typed) || sheetsCalled(table, typed).length > 0;

const isSelf = (typed: string): boolean => /^(me|myself|self)$/i.test(typed);

/** The sheet that a name in a line means. Someone in the fight comes before a namesake outside it. */
function sheetCalled(table: ChatTable, typed: string): Sheet | undefined {
  const meant = sheetsCalled(table, typed);
  if (meant.length === 0 && isSelf(typed)) return actingSheet(table) ?? refuseForNoCharacter(table);
  const names = [...new Set(meant.map(({ name }) => name))];
  if (names.length > 1) throw badField('ambiguous-name', '/line', `Which one: ${choiceOf(names)}?`);
  return meant.length === 1 ? meant[0] : undefined;
}

/** What a request calls someone. A name that is not known goes as it was typed, for the route to find or refuse. */
export const referenceTo = (table: ChatTable, typed: string): string =>
  sheetCalled(table, typed)?.id ?? typed;

/** Whether an item is on a sheet that the sender may see. */
export const isGear =
  (table: ChatTable) =>
  (typed: string): boolean => {
    const sheets = [...table.sheets, ...(isGm(table.actor) ? knownCombatants(table) : [])];
    return sheets.some(({ gear }) =>
      isAmong(
        typed,
        gear.map(({ name }) => name),
      ),
    );
  };

/** The names of those on other sides who can still act. */
export function foesNamed(table: ChatTable, who: string | undefined): string[] {
  const { combatants = [] } = table.fight?.encounter ?? {};
  const sides = new Map(combatants.map(({ id, side }) => [id, side]));
  return knownCombatants(table)
    .filter((sheet) => sides.get(sheet.id) !== sides.get(who ?? '') && canAct(table.ruleset, sheet))
    .map(({ name }) => name);
}

/** What a request calls each of those in a text, which is one name or a list of them. */
export const everyoneIn = (table: ChatTable, text: string): string[] =>
  (isSomeone(table)(text) ? [text] : namesIn(text)).map((name) => referenceTo(table, unquoted(name)));

export const ownSheets = ({ actor, ruleset, sheets }: ChatTable): Sheet[] =>
  sheets.filter((sheet) => sheet.owner === actor.id && mayCommand(actor, sheet) && !isDead(ruleset, sheet));

/** Whose turn it is, if the sender commands them. */
function sheetAtTurn({ actor, fight }: ChatTable): Sheet | undefined {
  const sheet = fight?.scene.characters.get(fight.encounter.active ?? '');
  return sheet && mayCommand(actor, sheet) ? sheet : undefined;
}

/** The member's active character. */
export function actingSheet(table: ChatTable): Sheet | undefined {
  const { actor, ruleset, profile, sheets } = table;
  const chosen = sheets.find(
    (sheet) => sheet.id === profile.character && mayCommand(actor, sheet) && !isDead(ruleset, sheet),
  );
  const [only, another] = ownSheets(table);
  const settled = chosen ?? (another ? undefined : only);
  return isGm(actor) ? (sheetAtTurn(table) ?? settled) : (settled ?? sheetAtTurn(table));
}

/** The sheet that a line is read with: that of its `as`, or the active one. It is never a closed one of someone else's. */
export function sheetInUse(table: ChatTable, as: string | undefined): Sheet | undefined {
  const sheet = as === undefined ? actingSheet(table) : sheetCalled(table, as);
  return sheet && maySee(table.actor, sheet) ? sheet : undefined;
}

/** The character that a request is for. */
export const characterFor = (table: ChatTable, as: string | undefined): string =>
  as ? referenceTo(table, as) : (actingSheet(table) ?? refuseForNoCharacter(table)).id;

/** The combatant that a command is for. Off their turn it is the sender's own, so that the refusal speaks of them. */
export function combatantFor(table: ChatTable, as: string | undefined): string | undefined {
  if (as) return referenceTo(table, as);
  const mine = [sheetAtTurn(table), ...(isGm(table.actor) ? [] : [actingSheet(table), ...ownSheets(table)])];
  return mine.find((sheet) => sheet && isInFight(table, sheet.id))?.id;
}

export const isInFight = ({ fight }: ChatTable, id: string): boolean =>
  fight?.encounter.status === 'running' && fight.encounter.combatants.some((one) => one.id === id);

export function fightOf({ actor, fight, isUndecided }: ChatTable): ChatFight {
  if (fight) return fight;
  if (isUndecided)
    throw new Problem(
      409,
      'several-encounters',
      'Several fights are unfinished. A line is for the one that your character is in, so choose one with "play <name>".',
    );
  const opening = isGm(actor) ? 'Open one with "fight <foes>".' : 'The game master opens one.';
  throw new Problem(404, 'no-such-encounter', `There is no fight now. ${opening}`);
}

/** Lists the sender's answers to the pending decision, if it is theirs to make. */
export function adviceOnDecision({ fight }: ChatTable): string | undefined {
  const answers =
    fight?.offers.flatMap(({ command, text }) => (command === 'respond' ? `"${asTyped(text)}"` : [])) ?? [];
  return answers.length > 0 ? `The fight waits for an answer: ${choiceOf(answers)}.` : undefined;
}

export function adviceOnCharacter(table: ChatTable): string {
  const own = ownSheets(table).map(({ name }) => `"play ${name}"`);
  if (own.length > 1) return `You have several characters. Choose one with ${choiceOf(own)}.`;
  if (table.actor.role === 'spectator') return 'A spectator has no character.';
  return isGm(table.actor)
    ? 'Say who does it: add "as <name>" to the line, or choose with "play <name>".'
    : 'You have no character yet. Make one with "new <name> as <template>"; "templates" lists them.';
}

function refuseForNoCharacter(table: ChatTable): never {
  table.admit('checkCharacter');
  throw new Problem(409, 'no-active-character', adviceOnCharacter(table));
}
