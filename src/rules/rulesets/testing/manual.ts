import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const page = readFileSync(join(__dirname, '../../../../docs/house-rules.md'), 'utf8');
const [campaign = '', check = '', text = ''] = [...page.matchAll(/```\w+\n(.*?)\n```/gs)].map(
  ([, block]) => block,
);

/** The worked example, as the manual prints it. */
export const STARFALL = { campaign: JSON.parse(campaign), check: JSON.parse(check), text };

export const COMMON_PATCHES = [...page.matchAll(/^\| ([^|]+?) +\| `([\w-]+)` +\| `(\{.*\})` +\|$/gm)].map(
  ([, wish = '', game = '', patch = '']) => ({ wish, game, patch: JSON.parse(patch) }),
);
