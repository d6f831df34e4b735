const common = {
  transform: { '\\.[jt]s$': '@swc/jest' },
  // These ship as ES modules only, which jest cannot require.
  transformIgnorePatterns: ['/node_modules/(?!(@noble|content-disposition)/)'],
};

/** These projects talk to a built, running service. */
const served = {
  ...common,
  globalSetup: '<rootDir>/test/support/global-setup.ts',
  globalTeardown: '<rootDir>/test/support/global-teardown.ts',
};

module.exports = {
  testTimeout: 120_000,
  projects: [
    { ...common, displayName: 'unit', roots: ['<rootDir>/src'], testMatch: ['**/*.spec.ts'] },
    { ...served, displayName: 'e2e', roots: ['<rootDir>/test'], testMatch: ['**/*.e2e.ts'] },
    { ...served, displayName: 'faults', roots: ['<rootDir>/test'], testMatch: ['**/*.fault.ts'] },
    { ...served, displayName: 'conformance', roots: ['<rootDir>/test'], testMatch: ['**/*.conformance.ts'] },
  ],
};
