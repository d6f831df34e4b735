import { type CodeRegistry, REFUSAL_CODES } from '../../rules/kernel/error-codes';
import { LIMITS } from '../../rules/kernel/limits';
import { SERVICE_LIMITS } from '../runtime/limits';
import { SERVICE_CODES, STATUS_OF_KIND } from './codes';

const HEADINGS: Record<keyof typeof REFUSAL_CODES | keyof typeof SERVICE_CODES, string> = {
  request: 'Any request',
  load: 'Load and failure',
  campaigns: 'Keys, campaigns and members',
  rulesets: 'Rulesets',
  dice: 'Dice, checks and damage',
  characters: 'Characters and advancement',
  downtime: 'Between fights',
  effects: 'Effects, options and powers',
  chat: 'Chat',
  import: 'Import and export',
  encounters: 'Encounters',
  vehicles: 'Vehicles, mounts and chases',
  odds: 'Odds and simulations',
  log: 'The log and live events',
};

const ALL_LIMITS = { ...LIMITS, ...SERVICE_LIMITS };

const WHAT_IS_LIMITED: Record<keyof typeof ALL_LIMITS, string> = {
  bodyBytes: 'Bytes in a request body',
  bodyDepth: 'Levels of nesting in a request body',
  notationLength: 'Characters in dice notation',
  labelLength: 'Characters in a label, and in any text with no limit of its own',
  nameLength: 'Characters in a name',
  fullNameLength: 'Characters in a trait’s or an option’s name, with its detail',
  noteLength: 'Characters in a sheet’s notes',
  attackOptions: 'Options of one attack',
  blastZones: 'Zones of one blast',
  seedLength: 'Characters in `seed` or `clientSeed`',
  dicePerRoll: 'Dice in one roll, before explosions',
  dicePerRequest: 'Dice in one request, before explosions',
  diceForOdds: 'Dice in a roll whose exact odds are asked for',
  rollsPerBatch: 'Rolls in a batch, and characters in a group’s check',
  helpers: 'Helpers of one roll',
  situations: 'Situations of one roll',
  diceOfPassingTime: 'Dice thrown while time passes, with each roll counted as six more. Further rolls wait',
  cash: 'Cash on a sheet, in the smallest coin',
  pageItems: 'Items in a page',
  pageBytes: 'Bytes of stored items after which a page ends early',
  entryBytes: 'Bytes in a log entry, judged before its dice are thrown',
  answerBytes: 'Bytes of answers that a campaign keeps for repeated requests',
  members: 'Members of a campaign',
  invitations: 'Open invitations to a campaign',
  metadataBytes: 'Bytes of one thing’s `metadata`, as JSON',
  characters: 'Characters and vehicles in a campaign',
  sheetBytes: 'Bytes of a campaign’s sheets and unfinished encounters, as JSON',
  encounterBytes: 'Bytes of unfinished encounters in a campaign that is full',
  charactersPerPlayer: 'Characters that one player can make and keep',
  sheetBytesPerPlayer: 'Bytes of one player’s sheets, as JSON',
  combatants: 'Combatants in an encounter',
  unfinishedEncounters: 'Unfinished encounters in a campaign',
  traitsPerCharacter: 'Skills and specializations on a sheet',
  effectsPerCharacter: 'Effects on a character',
  optionsPerCharacter: 'Options on a sheet',
  powersPerCharacter: 'Powers that a character knows',
  modifiersPerEffect: 'Modifiers in an effect, an option, a power or a piece of gear',
  rank: 'The rank of an effect or an option',
  effectRounds: 'Rounds that an effect may last',
  effectMinutes: 'Minutes that an effect may last',
  charactersPerImport: 'Characters in one import',
  simulatedFights: 'Fights in one simulation',
  simulatedRounds: 'Rounds in a simulated fight',
  simulationSeconds: 'Seconds that a simulation may run',
  secondsPerFight: 'Seconds that one simulated fight may take',
  simulations: 'Simulations at once on an instance',
  simulationsPerCampaign: 'Simulations at once for a campaign, on each instance',
  graphqlDepth: 'Levels in a GraphQL query',
  graphqlAliases: 'Aliases in a GraphQL query',
  graphqlTokens: 'Tokens in a GraphQL query',
  graphqlCost: 'Fields that a GraphQL query could resolve',
  graphqlValues: 'Values in a GraphQL answer',
  graphqlBytes: 'Bytes in a GraphQL answer',
  graphqlInputBytes: 'Bytes of GraphQL arguments, counting each use of a variable',
  exportsPerCampaign: 'Exports for one campaign, on each instance',
  streamsPerCampaign: 'Event streams for one campaign, on each instance',
  webhooks: 'Webhooks of a campaign',
  streamsPerKey: 'Event streams for one key, on each instance',
};

export interface RegisteredCode {
  readonly topic: string;
  readonly code: string;
  readonly statuses: readonly number[];
  readonly meaning: string;
}

function rowsOf<Kind>(registry: CodeRegistry<Kind>, statusOf: (kind: Kind) => number): RegisteredCode[] {
  return Object.entries(registry).flatMap(([topic, codes]) =>
    Object.entries(codes).map(([code, row]) => ({
      topic,
      code,
      statuses: (row.slice(0, -1) as Kind[]).map(statusOf),
      meaning: row.at(-1) as string,
    })),
  );
}

/** The codes of the rules and of the service, in alphabetical order. */
export const registeredCodes = (): RegisteredCode[] =>
  [
    ...rowsOf<keyof typeof STATUS_OF_KIND>(REFUSAL_CODES, (kind) => STATUS_OF_KIND[kind]),
    ...rowsOf<number>(SERVICE_CODES, (status) => status),
  ].sort((one, other) => (one.code < other.code ? -1 : 1));

/** Pads a Markdown table as Prettier does, so that formatting the page leaves it current. */
function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = head.map((_, at) => Math.max(...[head, ...rows].map((row) => row[at]?.length ?? 0)));
  return [head, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(' | ')} |`)
    .join('\n');
}

function codeTables(): string {
  const codes = registeredCodes();
  const sections = Object.entries(HEADINGS).map(([topic, heading]) => {
    const rows = codes
      .filter((row) => row.topic === topic)
      .map(({ code, statuses, meaning }) => [`\`${code}\``, statuses.join(', '), meaning]);
    return `### ${heading}\n\n${table(['Code', 'Status', 'Meaning'], rows)}`;
  });
  return sections.join('\n\n');
}

function limitTable(): string {
  const rows = Object.entries(WHAT_IS_LIMITED).map(([name, what]) => [
    what,
    ALL_LIMITS[name as keyof typeof ALL_LIMITS].toLocaleString('en-US'),
    `\`${name}\``,
  ]);
  return table(['Most', 'Value', 'Name'], rows);
}

function replaceBlock(page: string, name: string, text: string): string {
  const block = new RegExp(`(<!-- ${name}: .*? -->).*?(<!-- end of ${name} -->)`, 's');
  if (!block.test(page)) throw new Error(`The page has no markers for its ${name}.`);
  return page.replace(block, (_, start: string, end: string) => `${start}\n\n${text}\n\n${end}`);
}

/** Gives docs/errors.md with its tables generated afresh. The prose around them is kept. */
export const withCurrentTables = (page: string): string =>
  replaceBlock(replaceBlock(page, 'codes', codeTables()), 'limits', limitTable());
