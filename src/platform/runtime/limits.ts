/** The bounds that protect an instance, whatever the game. After a change, run `npm run reference`. */
export const SERVICE_LIMITS = {
  bodyBytes: 1024 * 1024,
  bodyDepth: 32,
  seedLength: 128,
  pageItems: 200,
  pageBytes: 4 * 1024 * 1024,
  /** Bounds the body of one log entry, in UTF-8. An export's escapes can make its line six times as long. */
  entryBytes: 4_000_000,
  /** Bounds the JSON of a campaign's sheets and unfinished encounters, because they are held in memory together. */
  sheetBytes: 12_000_000,
  encounterBytes: 2_000_000,
  sheetBytesPerPlayer: 1_000_000,
  charactersPerPlayer: 250,
  answerBytes: 64_000_000,
  metadataBytes: 2048,
  invitations: 50,
  simulatedFights: 20_000,
  simulationSeconds: 50,
  secondsPerFight: 5,
  simulations: 8,
  simulationsPerCampaign: 2,
  graphqlDepth: 12,
  graphqlAliases: 100,
  graphqlTokens: 20_000,
  graphqlCost: 100_000,
  graphqlValues: 200_000,
  graphqlBytes: 12 * 1024 * 1024,
  graphqlInputBytes: 4 * 1024 * 1024,
  streamsPerKey: 20,
  streamsPerCampaign: 1000,
  exportsPerCampaign: 4,
  webhooks: 10,
} as const;

/** How many items a page holds when the request gives no limit. */
export const DEFAULT_PAGE_SIZE = 50;
