import type { Actor } from '../kernel/campaign';
import { cutShort } from '../kernel/chat';
import { LIMITS } from '../kernel/limits';
import { nameKey } from '../kernel/names';
import { isGm } from '../kernel/permission';
import { notFound, Refusal } from '../kernel/refusal';
import { isCorrected, type Revised } from '../kernel/revisions';
import { didYouMean } from '../kernel/suggest';
import { maySee } from './ownership';
import { type Handle, HANDLES, type NewSheet, type Sheet } from './sheet';

const MAX_CANDIDATES = 10;

interface LookupOptions {
  readonly actor?: Actor;
  readonly ruleset?: Revised;
}

/** The character that someone means by an id, an external id or a name. */
export function findCharacter(
  scene: LookupOptions & { readonly characters: ReadonlyMap<string, Sheet> },
  typed: string,
): Sheet | Refusal {
  const { characters, actor } = scene;
  const byId = characters.get(typed);
  if (byId) return byId;
  const meant = sheetsMeant([...characters.values()], typed, scene);
  if (meant.length < 2) return meant[0] ?? noSuchCharacter(typed, characters, actor);
  const seen = meant.filter((sheet) => !actor || maySee(actor, sheet));
  return new Refusal('invalid', 'ambiguous-name', `Several characters ${areCalled(typed, seen)}`);
}

/**
 * The sheets that an external id or a name could mean. An external id wins, unless a player chose it and it is a
 * name that the game master gave. Among namesakes, those that the sender may see come first, then a player's own,
 * and then those that the game master named.
 */
export function sheetsMeant(
  sheets: readonly Sheet[],
  typed: string,
  { actor, ruleset = {} }: LookupOptions,
): Sheet[] {
  const key = nameKey(typed);
  const namesakes = sheets.filter(({ name }) => nameKey(name) === key);
  const external = sheets.find(({ externalId }) => externalId === typed);
  const nameWins = isCorrected(ruleset, 'ids-before-names')
    ? external && isPlayers(external, 'externalId') && namesakes.some((sheet) => !isPlayers(sheet, 'name'))
    : namesakes.length > 0;
  if (external && !nameWins) return [external];

  const preferences = [
    (sheet: Sheet) => !actor || maySee(actor, sheet),
    (sheet: Sheet) => !actor || isGm(actor) || sheet.owner === actor.id,
    (sheet: Sheet) => !isPlayers(sheet, 'name'),
  ];
  return preferences.reduce((left, prefers) => (left.some(prefers) ? left.filter(prefers) : left), namesakes);
}

/** The rest of a sentence about an ambiguous name. */
export function areCalled(typed: string, candidates: readonly Sheet[]): string {
  const ids = cutShort(
    candidates.map(({ id, kind }) => `${id} (${kind})`),
    MAX_CANDIDATES,
  );
  return `are called "${typed}". Use an id${ids.length > 0 ? `: ${ids.join(', ')}` : ''}.`;
}

export const isPlayers = ({ chosenByPlayer }: NewSheet, handle: Handle): boolean =>
  chosenByPlayer.includes(handle);

/** Notes which of a sheet's name and external id a player has chosen. @param before absent for a new sheet */
export function withChooser(
  { actor, ruleset }: Required<LookupOptions>,
  sheet: NewSheet,
  before?: NewSheet,
): NewSheet {
  if (!isCorrected(ruleset, 'ids-before-names')) return sheet;
  const chosenByPlayer = HANDLES.filter((handle) =>
    sheet[handle] === (before?.[handle] ?? null) ? isPlayers(sheet, handle) : !isGm(actor),
  );
  return { ...sheet, chosenByPlayer };
}

/** It suggests only characters whose sheets the sender may see. */
function noSuchCharacter(typed: string, characters: ReadonlyMap<string, Sheet>, actor?: Actor): Refusal {
  const seen = [...characters.values()].flatMap((sheet) => (actor && maySee(actor, sheet) ? sheet.name : []));
  return notFound(
    'no-such-character',
    `This campaign has no character "${typed.slice(0, LIMITS.labelLength).toWellFormed()}".${didYouMean(typed, seen)}`,
  );
}
