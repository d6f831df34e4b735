// Installs the package outside the checkout, from `npm pack`'s file or with --git from the repository, and uses it.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { addressOf } from './address-of.mjs';
import { brokenLinks } from './broken-links.mjs';

const app = mkdtempSync(join(tmpdir(), 'wild-die-app-'));
const run = (command, args, cwd = app) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

// On Windows `npm` is a batch file, which only a shell can start.
const NPM = process.env.npm_execpath;
const npm = (args, cwd) => run(process.execPath, [NPM, ...args], cwd);
const WILD_DIE = ['exec', '--no', '--', 'wild-die'];

function packed() {
  npm(['pack', '--silent', '--pack-destination', app], '.');
  return `./${readdirSync(app).find((file) => file.endsWith('.tgz'))}`;
}

/** The same program, as an ES module and as CommonJS. */
function writeProgram(url) {
  const main = `
    async function main(): Promise<void> {
      const { gmKey } = await new WildDie({ url: '${url}' }).post('/v1/campaigns', { body: { name: 'Packed' } });
      const table = new WildDie({ url: '${url}', key: gmKey ?? '' });
      const roll = await table.roll('4D+2');
      const receipt = await table.get('/v1/rolls/{id}/receipt', { params: { path: { id: roll.id } } });
      // @ts-expect-error The types know the routes.
      void (() => table.get('/v1/nowhere'));
      console.log(JSON.stringify({ valid: (await verify(receipt)).valid, receipt }));
    }
    void main();`;
  for (const extension of ['mts', 'cts']) {
    writeFileSync(
      join(app, `use.${extension}`),
      `import { WildDie } from 'wild-die/client';\nimport { verify } from 'wild-die/verify';\n${main}`,
    );
  }
  const options = [
    '--strict',
    '--module',
    'node16',
    '--target',
    'es2022',
    '--lib',
    'esnext,dom',
    '--skipLibCheck',
  ];
  run(process.execPath, [resolve('node_modules/typescript/bin/tsc'), ...options, 'use.mts', 'use.cts']);
}

try {
  const source = process.argv.includes('--git') ? `git+${pathToFileURL('.').href}` : packed();
  writeFileSync(join(app, 'package.json'), '{"private": true}');
  npm(['install', '--strict-peer-deps', '--loglevel=error', source]);
  npm(['ls', '--all', '--silent']);

  // In a group of its own, because npm does not pass every signal on.
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, PORT: '0' };
  const service = spawn(process.execPath, [NPM, ...WILD_DIE, 'serve'], {
    cwd: app,
    env,
    detached: process.platform !== 'win32',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(service, 'close');
  try {
    const url = await addressOf(service);
    for (const page of ['/', '/docs', '/graphiql/app.js', '/table/app.js', '/verify'])
      assert.equal((await fetch(url + page)).status, 200, page);
    writeProgram(url);
    for (const program of ['use.mjs', 'use.cjs']) {
      const { valid, receipt } = JSON.parse(run(process.execPath, [program]));
      assert.equal(valid, true, program);
      writeFileSync(join(app, 'receipt.json'), JSON.stringify(receipt));
      assert.match(npm([...WILD_DIE, 'verify', 'receipt.json']), /^Valid/);
    }
  } finally {
    if (process.platform === 'win32') run('taskkill', ['/pid', String(service.pid), '/t', '/f']);
    else process.kill(-service.pid);
    await closed;
  }
  console.log('The installed package serves, rolls and verifies, from ES modules and from CommonJS.');

  assert.deepEqual(brokenLinks(join(app, 'node_modules/wild-die')), []);
  console.log('Every link and picture of its manual is inside it.');
} finally {
  rmSync(app, { recursive: true, force: true });
}
