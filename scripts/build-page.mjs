// Bundles the verifier page into one file that needs nothing else, so it can be saved and used offline.
import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [inProject(entry)],
    bundle: true,
    minify: true,
    write: false,
    format: 'iife',
    target: 'es2022',
  });
  return outputFiles[0].text;
}

const [page, script, style] = await Promise.all([
  readFile(inProject('src/web/page.html'), 'utf8'),
  bundle('src/web/main.ts'),
  bundle('src/web/page.css'),
]);

// The policy is in the page so that a saved copy keeps it. The service sends the same one as a header.
const allowed = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
const parts = {
  policy: `default-src 'none'; script-src ${allowed(script)}; style-src ${allowed(style)}; img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'`,
  style: `<style>${style}</style>`,
  script: `<script>${script}</script>`,
};

await mkdir(inProject('dist/web'), { recursive: true });
await writeFile(
  inProject('dist/web/verify.html'),
  page.replace(/\{\{(policy)\}\}|<!-- (style|script) -->/g, (_, value, element) => parts[value ?? element]),
);
