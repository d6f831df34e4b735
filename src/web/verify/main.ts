import { nobleCrypto } from '../../proof/noble-crypto';
import type { CheckedEntry } from '../../proof/report';
import { isRecord } from '../../proof/shapes';
import { verifyFile } from '../../proof/verify-file';
import { byId, element } from './dom';
import { banner, progressView, reportView } from './report-view';

const LATEST_ENTRIES = 5;
const PAINT_EVERY_MS = 100;

const result = byId('result', HTMLElement);
const picker = byId('file', HTMLInputElement);
const key = byId('key', HTMLInputElement);
const since = byId('since', HTMLTextAreaElement);

let current: { readonly file: Blob; readonly stop: AbortController } | undefined;

/** Checks a file, and gives up on any that was still being checked. */
async function check(file: Blob, shared = false): Promise<void> {
  current?.stop.abort();
  current = { file, stop: new AbortController() };
  const { signal } = current.stop;
  const latest: CheckedEntry[] = [];
  let painted = performance.now();

  const onEntry = async (entry: CheckedEntry, size: number): Promise<void> => {
    signal.throwIfAborted();
    if (entry.fairness.length > 0 && latest.unshift(entry) > LATEST_ENTRIES) latest.pop();
    if (performance.now() - painted < PAINT_EVERY_MS) return;
    result.replaceChildren(progressView(entry.leaf.index, size));
    await new Promise((resolve) => setTimeout(resolve));
    painted = performance.now();
  };

  try {
    const trust = { key: key.value.trim() || undefined, since: since.value.trim() || undefined };
    const report = await verifyFile(file, { ...trust, crypto: nobleCrypto, onEntry });
    signal.throwIfAborted();
    result.replaceChildren(...reportView(report, latest), ...(shared ? [saveLink(file)] : []));
    result.scrollIntoView({ block: 'nearest' });
  } catch {
    if (!signal.aborted)
      showError('Cannot read that', 'It may be a folder, or a file that has since been moved.');
  }
}

function showError(title: string, sentence: string): void {
  result.replaceChildren(banner('unsure', title, sentence));
}

function saveLink(receipt: Blob): HTMLElement {
  const link = element('a', '', 'Keep this receipt');
  link.href = URL.createObjectURL(receipt);
  link.download = 'wild-die-receipt.json';
  return element('p', 'card', link);
}

/** The token is in the fragment, which browsers keep out of referrers and chat previews never see. */
async function openShareLink(): Promise<void> {
  const [, token] = /^#share=([\w-]+)/.exec(location.hash) ?? [];
  if (token === undefined) return;
  try {
    const answer = await fetch(`v1/shares/${token}`);
    if (answer.ok) {
      await check(await answer.blob(), true);
      return;
    }
    const problem: unknown = await answer.json();
    showError('This link does not open', isRecord(problem) ? String(problem.detail) : answer.statusText);
  } catch {
    showError(
      'This link does not open',
      'The server did not answer. Try again, or ask for the receipt as a file.',
    );
  }
}

function checkIfGiven(file: Blob | undefined): void {
  if (file) void check(file);
}

picker.addEventListener('change', () => {
  checkIfGiven(picker.files?.[0]);
  // Clearing the picker lets the same file be chosen again after an edit.
  picker.value = '';
});
for (const field of [key, since]) field.addEventListener('change', () => checkIfGiven(current?.file));

addEventListener('dragover', (event) => {
  event.preventDefault();
  document.body.classList.add('dragging');
});
addEventListener('dragleave', () => document.body.classList.remove('dragging'));
addEventListener('drop', (event) => {
  event.preventDefault();
  document.body.classList.remove('dragging');
  checkIfGiven(event.dataTransfer?.files[0]);
});
addEventListener('paste', ({ target, clipboardData }) => {
  if (target !== key && target !== since && clipboardData)
    checkIfGiven(clipboardData.files[0] ?? new Blob([clipboardData.getData('text')]));
});
addEventListener('hashchange', () => void openShareLink());

if (location.protocol === 'file:') byId('save', HTMLAnchorElement).href = location.pathname;
void openShareLink();
