const common = {
  transform: { '\\.[jt]s$': '@swc/jest' },
  // These ship as ES modules only, which jest cannot require.
  transformIgnorePatterns: ['/node_modules/(?!(@noble|@exodus|content-disposition)/)'],
};

/** These projects talk to a built, running service. */
const served = {
  ...common,
  roots: ['<rootDir>/test'],
  globalSetup: '<rootDir>/test/support/global-setup.ts',
  globalTeardown: '<rootDir>/test/support/global-teardown.ts',
};

const notDeep = '!**/*.deep.*.ts';

/** These are about pages, the client or the rules, and send the database nothing that the other tests do not. */
const sameOnAnyDatabase = [
  'audit/{blind,fixtures,page,secrecy}',
  'client/*',
  'contract/{examples,graphql-http,nothing-ignored,released-api,swagger-ui}',
  'dice/{resolution,rulesets}',
  'odds/*',
  'platform/{connections,pages,portability,readme}',
  'stat-blocks/*',
  'table/*',
  'mcp/*',
].map((files) => `!**/test/${files}.e2e.ts`);

module.exports = {
  testTimeout: 120_000,
  // A test mostly waits for the service, so jest's habit of leaving one core free would leave it idle.
  maxWorkers: Math.min(4, require('node:os').availableParallelism()),
  projects: [
    { ...common, displayName: 'unit', roots: ['<rootDir>/src'], testMatch: ['**/*.spec.ts', notDeep] },
    { ...served, displayName: 'e2e', testMatch: ['**/*.e2e.ts', notDeep] },
    {
      ...served,
      displayName: 'database',
      testMatch: ['**/*.e2e.ts', '**/*.fault.ts', notDeep, ...sameOnAnyDatabase],
    },
    {
      ...served,
      displayName: 'deep',
      roots: ['<rootDir>/src', '<rootDir>/test'],
      testMatch: ['**/*.deep.*.ts', '**/secrecy.e2e.ts'],
    },
    { ...served, displayName: 'conformance', testMatch: ['**/*.conformance.ts'] },
  ],
};
