// This is plain JavaScript with no dependency, because `npm start` also runs it before anything is installed or built.
// It refuses only a Node that would crash: one that cannot `require` an ES module. npm warns of the rest of `engines`.
if (!process.features.require_module) {
  const { node } = require('wild-die/package.json').engines;
  console.error(
    `Wild Die cannot run on Node ${process.versions.node}: install a version in the range ${node}.`,
  );
  process.exit(1);
}
