import { nameKey } from '../rules/kernel/names';
import { isObject } from '../rules/kernel/objects';

/** A request as it was sent, seeds included. */
export type SentFields = Readonly<Record<string, unknown>>;

/** Fields of a request that the log has in no comparable form. Every other field must be there as it was sent. */
const NOT_COMPARED = [
  // The seeds are checked against the leaf and the body.
  ...['clientSeed', 'commitment', 'seed'],
  // The service gives a new character its id, and reads the version from a header.
  ...['id', 'ifVersion'],
  // An app's own data is kept out of the log.
  'metadata',
];

/** An import logs the characters that it read, and not the file or the options that went into them. */
const READ_BY_AN_IMPORT = ['text', 'foundry', 'json', 'dryRun', 'kind', 'open', 'characters', 'vehicles'];

/** For each kind of route, the field of the command that holds the id from its path. */
const SUBJECTS: Readonly<Record<string, string>> = {
  characters: 'character',
  encounters: 'encounter',
  rolls: 'roll',
  vehicles: 'vehicle',
};

/** Returns the pointer to the first field that an entry has added, dropped or changed, if there is one. */
export function changedField(url: string, sent: SentFields, body: object): string | undefined {
  const { pathname } = new URL(url);
  const ignored = pathname.endsWith('/import') ? [...NOT_COMPARED, ...READ_BY_AN_IMPORT] : NOT_COMPARED;
  const compared = (fields: SentFields): SentFields =>
    Object.fromEntries(Object.entries(fields).filter(([field]) => !ignored.includes(field)));
  const { command, label, entered } = body as SentFields;
  // A line stands for a whole command that the service works out, and may hold its own label and real dice.
  if (pathname.endsWith('/chat'))
    return entered === undefined ? undefined : difference(sent.entered, entered, '/entered');
  // A move's id stands for a whole command that the service made up, so only the dice are the sender's own.
  if (pathname.endsWith('/do'))
    return difference(
      { label: asLogged(pathname, sent).label, entered: sent.entered },
      { label, entered },
      '',
    );
  const { copies, ...fields } = isObject(command) ? command : {};
  const count = Array.isArray(copies) ? copies.length : undefined;
  // A single roll has its label in both places.
  const logged = { label, entered, count, ...fields };
  // An owner who was named by external id is logged by their id, which the client does not know.
  const owner =
    isId(fields.owner) && typeof sent.owner === 'string' && !isId(sent.owner) ? fields.owner : sent.owner;
  return difference(compared(asLogged(pathname, { ...sent, owner })), compared(logged), '');
}

/** Rewrites the few fields that the service logs in one form, however they were sent. */
function asLogged(path: string, sent: SentFields): SentFields {
  const [, things = '', id = '', route] = /\/v1\/(\w+)\/([^/]+)\/([^/]+)$/.exec(path) ?? [];
  const subject = SUBJECTS[things];
  const { label, action, count = 1, copy, options, powers } = sent;
  const surprised = sent.surprised === true ? 'party' : sent.surprised === false ? [] : sent.surprised;
  return {
    ...sent,
    ...(subject !== undefined && { [subject]: decodeURIComponent(id) }),
    ...(route === 'start' && { surprised: [surprised ?? []].flat() }),
    ...(sameValue(action, 'healing') && { action: 'heal' }),
    ...(things !== 'encounters' && Array.isArray(options) && { options: options.map(inFull) }),
    ...(Array.isArray(powers) && { powers: powers.map(inFull) }),
    ...(route === 'join' && { count: count === 1 && copy !== true ? undefined : count, copy: undefined }),
    ...(typeof label === 'string' && label.trim() === '' && { label: undefined }),
  };
}

const isId = (value: unknown): boolean =>
  typeof value === 'string' && /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(value);

const inFull = (item: unknown): unknown => (typeof item === 'string' ? { name: item } : item);

/** Normalizes a value for comparison, since the service tidies spacing and letter case. A minus sign still counts. */
function key(value: unknown): string | undefined {
  if (typeof value !== 'string') return JSON.stringify(value);
  return nameKey(value.replace(/-(?=\s*\d)/g, '~'));
}

export function sameValue(sent: unknown, logged: unknown): boolean {
  const isNumeral = typeof sent === 'string' && typeof logged === 'number' && /\d/.test(sent);
  if (isNumeral) return Number(sent) === logged;
  // Where text is wanted, a number is read as its digits.
  return key(typeof sent === 'number' && typeof logged === 'string' ? String(sent) : sent) === key(logged);
}

const isAbsent = (value: unknown): boolean => value === undefined || value === null;

function difference(sent: unknown, logged: unknown, path: string): string | undefined {
  if (isAbsent(sent) || isAbsent(logged)) return isAbsent(sent) && isAbsent(logged) ? undefined : path;
  if (typeof sent !== 'object' || typeof logged !== 'object')
    return sameValue(sent, logged) ? undefined : path;
  const [ours, theirs] = [sent as SentFields, logged as SentFields];
  for (const field of Object.keys({ ...ours, ...theirs })) {
    const changed = difference(ours[field], theirs[field], `${path}/${field}`);
    if (changed !== undefined) return changed;
  }
  return undefined;
}
