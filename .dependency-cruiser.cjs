/** The folders of src/rules. Each may import only those before it. */
const LAYERS = ['kernel', 'rulesets', 'dice', 'sheets', 'combat', 'commands', 'odds', 'simulation'];

const layerOrder = LAYERS.slice(0, -1).map((layer, at) => ({
  name: `${layer}-imports-only-earlier-layers`,
  severity: 'error',
  from: { path: `^src/rules/${layer}/` },
  to: { path: `^src/rules/(${LAYERS.slice(at + 1).join('|')})/` },
}));

module.exports = {
  forbidden: [
    ...layerOrder,
    {
      name: 'every-rule-is-in-a-layer',
      severity: 'error',
      from: { path: '^src/rules/', pathNot: `^src/rules/(${LAYERS.join('|')})/` },
      to: {},
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-folder-cycles', severity: 'error', scope: 'folder', from: {}, to: { circular: true } },
    {
      // The rule above counts a subfolder as part of its parent, so it cannot see a cycle between the two.
      name: 'no-subfolder-imports-its-parent',
      severity: 'error',
      from: { path: '^(src/(?:platform|proof|modules|modules/[^/]+))/[^/]+/' },
      to: { path: '^$1/[^/]+$' },
    },
  ],
  options: {
    includeOnly: '^src/',
    exclude: '\\.spec\\.ts$|/testing/',
    // An import of types alone counts too.
    tsPreCompilationDeps: true,
  },
};
