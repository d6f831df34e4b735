/** The bounds that protect an instance, whatever the game. After a change, run `npm run error-docs`. */
export const SERVICE_LIMITS = {
  bodyBytes: 1024 * 1024,
  bodyDepth: 32,
  seedLength: 128,
  pageItems: 200,
  pageBytes: 4 * 1024 * 1024,
  /** Bounds the JSON of a campaign's sheets and unfinished encounters, because they are held in memory together. */
  sheetBytes: 12_000_000,
  simulatedFights: 20_000,
  simulationSeconds: 50,
  secondsPerFight: 5,
  simulations: 8,
  simulationsPerCampaign: 2,
  graphqlDepth: 12,
  graphqlAliases: 100,
  graphqlTokens: 20_000,
  graphqlCost: 100_000,
  streamsPerKey: 20,
} as const;

/** How many items a page holds when the request gives no limit. */
export const DEFAULT_PAGE_SIZE = 50;
