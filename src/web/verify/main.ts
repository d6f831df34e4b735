import { LatestRolls } from '../../proof/afterwards';
import { nobleCrypto } from '../../proof/noble-crypto';
import { parseVerifierKey } from '../../proof/note';
import type { CheckedEntry } from '../../proof/report';
import { verifierKeyIn } from '../../proof/trust';
import { verifyFile } from '../../proof/verify-file';
import { isObject } from '../../rules/kernel/objects';
import { byId, element } from './dom';
import { recognizePasted } from './pasted';
import { banner, progressView, reportView } from './report-view';

const LATEST_ENTRIES = 5;
const PAINT_EVERY_MS = 100;

const result = byId('result', HTMLElement);
const picker = byId('file', HTMLInputElement);
const link = byId('link', HTMLInputElement);
const key = byId('key', HTMLInputElement);
const since = byId('since', HTMLTextAreaElement);

let current: { readonly file: Blob; readonly shared: boolean; readonly stop: AbortController } | undefined;

/** Checks a file, and gives up on any that was still being checked. */
async function check(file: Blob, shared = false): Promise<void> {
  current?.stop.abort();
  current = { file, shared, stop: new AbortController() };
  const { signal } = current.stop;
  if (!hasUsableKey()) return;
  const latest = new LatestRolls(LATEST_ENTRIES);
  let painted = performance.now();

  const onEntry = async (entry: CheckedEntry, size: number): Promise<void> => {
    signal.throwIfAborted();
    latest.add(entry);
    if (performance.now() - painted < PAINT_EVERY_MS) return;
    result.replaceChildren(progressView(entry.leaf.index, size));
    await new Promise((resolve) => setTimeout(resolve));
    painted = performance.now();
  };

  try {
    const trust = { key: key.value.trim() || undefined, since: since.value.trim() || undefined };
    const report = await verifyFile(file, { ...trust, crypto: nobleCrypto, onEntry });
    signal.throwIfAborted();
    result.replaceChildren(
      ...reportView(report, latest.entries, shared),
      ...(shared ? [saveLink(file)] : []),
    );
    result.scrollIntoView({ block: 'nearest' });
  } catch {
    if (!signal.aborted)
      showError('Cannot read that', 'It may be a folder, or a file that has since been moved.');
  }
}

/** A slip in the key says nothing against the file, so it is not reported as the file's fault. */
function hasUsableKey(): boolean {
  const typed = key.value.trim();
  if (typed === '' || parseVerifierKey(nobleCrypto, verifierKeyIn(typed) ?? typed)) return true;
  showError(
    'That is not a verifier key',
    'Copy the whole of your campaign’s verifierKey, which begins with wild-die/, or leave the box empty.',
  );
  return false;
}

function showError(title: string, sentence: string, ...more: Node[]): void {
  current?.stop.abort();
  result.replaceChildren(banner('unsure', title, sentence), ...more);
  result.scrollIntoView({ block: 'nearest' });
}

function saveLink(receipt: Blob): HTMLElement {
  const save = element('a', '', 'Keep this receipt');
  save.href = URL.createObjectURL(receipt);
  save.download = 'wild-die-receipt.json';
  return element('p', 'card', save);
}

/** The token is in the fragment, which browsers keep out of referrers and chat previews never see. */
function openOwnAddress(): void {
  const [, token] = /^#share=([\w-]+)/.exec(location.hash) ?? [];
  if (token !== undefined) void openShare(token);
}

/** Another server is never asked, and its token is never sent to this one. */
function offerElsewhere(root: string, token: string): void {
  current?.stop.abort();
  current = undefined;
  const there = element('a', '', `Open it at ${new URL(root).host}`);
  there.href = `${root}verify#share=${token}`;
  showError(
    'This link is for another address',
    'This page fetches nothing from elsewhere. Open the link, choose “Keep this receipt”, and bring the file here.',
    element('p', 'card', there),
  );
}

function takeText(text: string): void {
  if (text.trim() === '') return;
  const pasted = recognizePasted(text);
  if (pasted.kind === 'file') void check(new Blob([text]));
  else if (pasted.kind === 'key') {
    key.value = pasted.key;
    byId('trust', HTMLDetailsElement).open = true;
    checkAgain();
  } else if (pasted.root === new URL('.', location.href).href) void openShare(pasted.token);
  else offerElsewhere(pasted.root, pasted.token);
}

function take(data: DataTransfer | null): void {
  const file = data?.files[0];
  if (file) void check(file);
  else takeText(data?.getData('text') ?? '');
}

function checkAgain(): void {
  if (current) void check(current.file, current.shared);
}

async function openShare(token: string): Promise<void> {
  current?.stop.abort();
  current = undefined;
  try {
    const answer = await fetch(`v1/shares/${token}`);
    if (answer.ok) {
      await check(await answer.blob(), true);
      return;
    }
    const problem: unknown = await answer.json();
    showError('This link does not open', isObject(problem) ? String(problem.detail) : answer.statusText);
  } catch {
    showError(
      'This link does not open',
      'The server did not answer. Try again, or ask for the receipt as a file.',
    );
  }
}

picker.addEventListener('change', () => {
  const file = picker.files?.[0];
  if (file) void check(file);
  // Clearing the picker lets the same file be chosen again after an edit.
  picker.value = '';
});
for (const field of [key, since]) field.addEventListener('change', checkAgain);
// A phone's keyboard can put text in the box without a paste event.
link.addEventListener('change', () => {
  takeText(link.value);
  link.value = '';
});

addEventListener('dragover', (event) => {
  event.preventDefault();
  document.body.classList.add('dragging');
});
addEventListener('dragleave', () => document.body.classList.remove('dragging'));
addEventListener('drop', (event) => {
  event.preventDefault();
  document.body.classList.remove('dragging');
  take(event.dataTransfer);
});
addEventListener('paste', (event) => {
  if (event.target === key || event.target === since) return;
  event.preventDefault();
  take(event.clipboardData);
});
addEventListener('hashchange', openOwnAddress);

if (location.protocol === 'file:') byId('save', HTMLAnchorElement).href = location.pathname;
openOwnAddress();
