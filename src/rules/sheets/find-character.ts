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
import type { VehicleSheet } from './vehicles/vehicle';

const MAX_CANDIDATES = 10;

interface LookupOptions {
  readonly actor?: Actor;
  readonly ruleset?: Revised;
  /** Vehicles are kept among the sheets, and are found only when they are asked for. */
  readonly finds?: 'character' | 'vehicle';
}

/** The character that someone means by an id, an external id or a name. */
export function findCharacter(
  scene: LookupOptions & { readonly characters: ReadonlyMap<string, Sheet> },
  typed: string,
): Sheet | Refusal {
  const { characters, actor, finds = 'character' } = scene;
  const isWanted = ({ vehicle }: Sheet): boolean => (vehicle !== undefined) === (finds === 'vehicle');
  const byId = characters.get(typed);
  if (byId && isWanted(byId)) return byId;
  const sheets = [...characters.values()].filter(isWanted);
  const meant = sheetsMeant(sheets, typed, scene);
  if (meant.length < 2) return meant[0] ?? noSuchSheet(finds, typed, sheets, actor);
  const seen = meant.filter((sheet) => !actor || maySee(actor, sheet));
  return new Refusal('invalid', 'ambiguous-name', `Several ${finds}s ${areCalled(typed, seen)}`);
}

/** The vehicle that someone means by an id, an external id or a name. */
export const findVehicle = (
  scene: Parameters<typeof findCharacter>[0],
  typed: string,
): VehicleSheet | Refusal => findCharacter({ ...scene, finds: 'vehicle' }, typed) as VehicleSheet | Refusal;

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
  { actor, ruleset }: Required<Omit<LookupOptions, 'finds'>>,
  sheet: NewSheet,
  before?: NewSheet,
): NewSheet {
  if (!isCorrected(ruleset, 'ids-before-names')) return sheet;
  const chosenByPlayer = HANDLES.filter((handle) =>
    sheet[handle] === (before?.[handle] ?? null) ? isPlayers(sheet, handle) : !isGm(actor),
  );
  return { ...sheet, chosenByPlayer };
}

/** It suggests only sheets that the sender may see. */
function noSuchSheet(
  kind: 'character' | 'vehicle',
  typed: string,
  sheets: readonly Sheet[],
  actor?: Actor,
): Refusal {
  const seen = sheets.flatMap((sheet) => (actor && maySee(actor, sheet) ? sheet.name : []));
  const detail = `This campaign has no ${kind} "${typed.slice(0, LIMITS.labelLength).toWellFormed()}".${didYouMean(typed, seen)}`;
  return kind === 'vehicle' ? notFound('no-such-vehicle', detail) : notFound('no-such-character', detail);
}
