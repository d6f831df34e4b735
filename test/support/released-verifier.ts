import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import type { verify } from '../../src/proof';

/** The commit of release 1.0.0. Players keep copies of its verifier, so new logs must still satisfy it. */
const COMMIT = '24bc680';
const FOLDER = resolve('node_modules', '.cache', 'wild-die');
const BUNDLE = join(FOLDER, `verify-${COMMIT}.cjs`);

/** Builds that verifier from the repository's history, if the checkout has it. */
export async function buildReleasedVerifier(): Promise<void> {
  if (existsSync(BUNDLE)) return;
  const archive = spawnSync('git', ['archive', COMMIT, 'src/proof', 'src/rules'], { maxBuffer: 2 ** 26 });
  if (archive.status !== 0) {
    console.warn(`\nThis checkout lacks commit ${COMMIT}, so no log is tried on the verifier of 1.0.0.`);
    return;
  }
  const source = join(FOLDER, COMMIT);
  mkdirSync(source, { recursive: true });
  execFileSync('tar', ['-xf', '-'], { cwd: source, input: archive.stdout });
  const { build } = await import('esbuild');
  await build({
    entryPoints: [join(source, 'src/proof/index.ts')],
    outfile: BUNDLE,
    bundle: true,
    platform: 'node',
  });
  rmSync(source, { recursive: true });
}

export function releasedVerifier(): typeof verify | undefined {
  return existsSync(BUNDLE) ? createRequire(BUNDLE)(BUNDLE).verify : undefined;
}
