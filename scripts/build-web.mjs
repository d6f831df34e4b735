// Builds src/web into dist/web, from which the service serves its pages.
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

const BUNDLING = { bundle: true, minify: true, logLevel: 'error' };

buildSync({
  ...BUNDLING,
  entryPoints: ['src/web/graphiql/app.mjs', 'src/web/home/tour.mjs', 'src/web/table/app.tsx'],
  outbase: 'src/web',
  outdir: 'dist/web',
});
for (const page of ['graphiql', 'home', 'table'])
  copyFileSync(`src/web/${page}/index.html`, `dist/web/${page}/index.html`);
buildVerifier();

/** Bundles the verifier page into one file that needs nothing else, so that it can be saved and used offline. */
function buildVerifier() {
  const [script, style] = ['main.ts', 'page.css'].map((entry) => {
    const options = {
      entryPoints: [`src/web/verify/${entry}`],
      write: false,
      format: 'iife',
      target: 'es2022',
    };
    return buildSync({ ...BUNDLING, ...options }).outputFiles[0].text;
  });
  const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  const directives = {
    'default-src': "'none'",
    'script-src': hashOf(script),
    'style-src': hashOf(style),
    'img-src': 'data:',
    'connect-src': "'self'",
    'base-uri': "'none'",
    'form-action': "'none'",
  };
  // The page holds the policy so that a saved copy keeps it. The service reads policy.json to send it as a header too.
  const parts = {
    policy: Object.entries(directives)
      .map((directive) => directive.join(' '))
      .join('; '),
    style: `<style>${style}</style>`,
    script: `<script>${script}</script>`,
  };
  const page = readFileSync('src/web/verify/index.html', 'utf8').replace(
    /\{\{(policy)\}\}|<!-- (style|script) -->/g,
    (_, value, element) => parts[value ?? element],
  );

  mkdirSync('dist/web/verify', { recursive: true });
  writeFileSync('dist/web/verify/index.html', page);
  writeFileSync('dist/web/verify/policy.json', JSON.stringify(directives));
}
