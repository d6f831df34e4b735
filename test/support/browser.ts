import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)));
const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));

/** Whether the browser tests run. `npm test` passes on a machine with only Node, but CI may not skip them. */
export const hasBrowser = executablePath !== undefined || Boolean(process.env.CI);
if (!hasBrowser)
  process.stderr.write('Skipping the browser tests: put Chromium on PATH, or name it in CHROMIUM.\n');

export function launchBrowser() {
  if (!executablePath) throw new Error('CI needs Chromium on PATH, or named in CHROMIUM.');
  return chromium.launch({ executablePath });
}
