// Writes the manual's generated pages, or with --check fails if one is out of date.
// Each reference/*.page.mjs exports `pages()`, which gives Markdown by the path of its page.
import { mkdirSync, readdirSync, readFileSync, writeFileSync, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { format, resolveConfig } from 'prettier';

const checking = process.argv.includes('--check');
const modules = readdirSync(new URL('reference', import.meta.url)).filter((file) =>
  file.endsWith('.page.mjs'),
);

for (const file of modules) {
  const { pages } = await import(`./reference/${file}`);
  for (const [path, markdown] of Object.entries(await pages())) {
    const page = await format(markdown, { ...(await resolveConfig(path)), filepath: path });
    if (existsSync(path) && readFileSync(path, 'utf8') === page) continue;
    if (checking) {
      console.error(`${path} is out of date. Run "npm run reference".`);
      process.exitCode = 1;
    } else {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, page);
    }
  }
}
