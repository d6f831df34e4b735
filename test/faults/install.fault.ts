import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { temporaryFolder } from '../support/storage';

// The real script and the real npm, in a small project whose packages are files, so that no registry is needed.

let folder: string;
const inProject = (...path: string[]) => join(folder, 'project', ...path);
const node = (cwd: string, ...args: string[]) =>
  promisify(execFile)(process.execPath, args, {
    cwd,
    env: {
      ...process.env,
      npm_config_offline: 'true',
      npm_config_audit: 'false',
      npm_config_cache: join(folder, 'cache'),
    },
  });
const npm = (...args: string[]) => node(inProject(), process.env.npm_execpath!, ...args);
const has = (name: string) => existsSync(inProject('node_modules', name, 'package.json'));

/** Tells what the script did. */
async function ensureBuilt(...args: string[]) {
  const { stdout, stderr } = await node(inProject(), 'scripts/ensure-built.mjs', ...args);
  return { installed: stderr.includes('Installing'), built: stdout.includes('Built.') };
}

beforeAll(async () => {
  folder = await temporaryFolder();
  const packages = ['engine-1.0.0', 'engine-2.0.0', 'tool-1.0.0'];
  for (const id of packages) {
    const [name, version] = id.split('-');
    await mkdir(join(folder, id));
    await writeFile(join(folder, id, 'package.json'), JSON.stringify({ name, version }));
  }
  for (const file of ['scripts/ensure-built.mjs', 'scripts/installed-packages.mjs', 'src/check-node.js'])
    await cp(file, inProject(file));
  await mkdir(inProject('dist'));
  const build = `node -e "require('tool/package.json'); fs.writeFileSync('dist/.built', ''); console.log('Built.')"`;
  await writeFile(
    inProject('package.json'),
    JSON.stringify({
      scripts: { build },
      dependencies: { engine: 'file:engine-1.0.0.tgz' },
      devDependencies: { tool: 'file:tool-1.0.0.tgz' },
    }),
  );
  await npm('pack', ...packages.map((id) => join(folder, id)));
  await npm('install', '--package-lock-only');
});
afterAll(() => rm(folder, { recursive: true }));

it('installs and builds a fresh clone, and then leaves it alone', async () => {
  expect(await ensureBuilt('--serve')).toEqual({ installed: true, built: true });
  expect(await ensureBuilt()).toEqual({ installed: false, built: false });
});

it('repairs an install that lacks a package', async () => {
  await rm(inProject('node_modules', 'engine'), { recursive: true });
  await ensureBuilt('--serve');
  expect([has('engine'), has('tool')]).toEqual([true, true]);
});

it('follows a lockfile that has moved on', async () => {
  const manifest = await readFile(inProject('package.json'), 'utf8');
  await writeFile(inProject('package.json'), manifest.replace('engine-1', 'engine-2'));
  await npm('install', '--package-lock-only');

  expect(await ensureBuilt('--serve')).toEqual({ installed: true, built: true });
  expect(await readFile(inProject('node_modules', 'engine', 'package.json'), 'utf8')).toContain('2.0.0');
});

it('serves and repairs a production install without its development packages, and adds them for a test', async () => {
  await npm('prune', '--omit=dev');
  expect(await ensureBuilt('--serve')).toEqual({ installed: false, built: false });

  await rm(inProject('node_modules', 'engine'), { recursive: true });
  expect(await ensureBuilt('--serve')).toEqual({ installed: true, built: false });
  expect([has('engine'), has('tool')]).toEqual([true, false]);

  await ensureBuilt();
  expect(has('tool')).toBe(true);
});
