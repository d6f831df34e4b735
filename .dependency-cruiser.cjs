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
  ],
  options: {
    includeOnly: '^src/',
    exclude: '\\.spec\\.ts$|/testing/',
    // An import of types alone counts too.
    tsPreCompilationDeps: true,
  },
};
