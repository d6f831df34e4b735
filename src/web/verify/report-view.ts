import type { FollowedEntry } from '../../proof/afterwards';
import { formatCount } from '../../proof/counts';
import { type Fairness, FAIRNESS_MEANS } from '../../proof/fairness';
import type { CheckName, Verdict } from '../../proof/flaw';
import type { Check, Report } from '../../proof/report';
import {
  afterwardsText,
  CHECK_TITLES,
  conclusion,
  countLines,
  UNSIGNED_NOTE,
  VERDICT_TITLES,
} from '../../proof/wording';
import { rollsView } from './dice-view';
import { element, svgNode, withAnimationOrder } from './dom';

type Tone = 'good' | 'bad' | 'unsure';

const MARKS: Readonly<Record<Tone, string>> = {
  good: 'M7 12.5l3.5 3.5L17 8.5',
  bad: 'M8 8l8 8m0-8l-8 8',
  unsure: 'M8 12h8',
};

const STATUS_TONES: Readonly<Record<Check['status'], Tone>> = {
  passed: 'good',
  failed: 'bad',
  skipped: 'unsure',
};

const VERDICT_TONES: Readonly<Record<Verdict, Tone>> = {
  valid: 'good',
  invalid: 'bad',
  'cut-short': 'bad',
  unrecognized: 'unsure',
  undecided: 'unsure',
};

const FAIRNESS_BADGES: Readonly<Record<Fairness, readonly [string, Tone]>> = {
  'provably-fair': ['Provably fair', 'good'],
  'tamper-evident': ['Tamper-evident', 'good'],
  seed: ['Chosen seed', 'unsure'],
  entered: ['Real dice', 'unsure'],
  hidden: ['Hidden', 'unsure'],
};

const ALTERED =
  'When an entry is made, the server puts a fingerprint of it in the log, and signs the log. Changing even one digit gives another fingerprint. This file does not match what was signed, so it was edited or damaged. Do not trust its dice: ask for a fresh copy or a share link.';
const MISPLAYED =
  'The server promises a secret seed before each roll, and the dice must follow from it. This entry breaks the rules that make dice checkable. Do not trust its dice. Keep the file, and show it to your group.';

/** What a failed step means, for someone who has not read the audit format. */
const FAILURE_MEANS: Readonly<Partial<Record<CheckName, string>>> = {
  format:
    'Part of the file is not as Wild Die writes it, so it was edited or damaged. Ask for a fresh copy or a share link.',
  signature:
    'The server signs its log with a key, and each campaign has its own. This file was not signed with that key: it is from another campaign, or it was edited or made up.',
  tree: ALTERED,
  bodies: ALTERED,
  seeds: MISPLAYED,
  dice: MISPLAYED,
  history:
    'A log may only grow. This one does not continue from the checkpoint that you gave, so check that the checkpoint is the older of the two, and of the same campaign. If it is, entries were changed or lost.',
};

const mark = (tone: Tone, name: string): SVGElement =>
  svgNode(
    'svg',
    { class: 'mark', viewBox: '0 0 24 24', role: 'img', 'aria-label': name },
    svgNode('path', { d: MARKS[tone] }),
  );

const card = (title: string, ...parts: (Node | false)[]): HTMLElement =>
  element('section', 'card', element('h2', '', title), ...parts);

export const banner = (tone: Tone, title: string, sentence: string): HTMLElement =>
  element(
    'section',
    `verdict ${tone}`,
    mark(tone, title),
    element('div', '', element('h2', '', title), element('p', '', sentence)),
  );

export function progressView(done: number, size: number): HTMLElement {
  const bar = Object.assign(element('progress', ''), { max: size, value: done });
  return card('Checking…', bar, element('p', 'soft', `${formatCount(done)} of ${formatCount(size)} entries`));
}

function stepView({ name, status, detail }: Check, order: number): HTMLElement {
  const tone = STATUS_TONES[status];
  const words = element('div', '', element('h3', '', CHECK_TITLES[name]), element('p', 'soft', detail));
  return withAnimationOrder(element('li', tone, mark(tone, status), words), order);
}

/** A receipt's note is not signed, so the page says whose word it is. */
function afterwardsView({ afterwards }: Report, shared: boolean): HTMLElement | undefined {
  const text = afterwards && afterwardsText(afterwards);
  if (!text) return undefined;
  const source = shared
    ? 'That is only the server’s word: a receipt cannot prove it. An export of the log can.'
    : UNSIGNED_NOTE;
  return banner('unsure', afterwards.undone ? 'Undone later' : 'Amended later', `${text} ${source}`);
}

function standingText({ entry, afterwards }: Report, shared: boolean): string | false {
  if (!entry || (afterwards && afterwardsText(afterwards))) return false;
  return shared
    ? 'The server reports no later undo or amendment. That is only its word: a receipt cannot prove that a roll still stands.'
    : 'A receipt cannot prove that a roll still stands: it may since have been undone or amended. An export of the log shows that.';
}

function failureView({ verdict, failure }: Report): HTMLElement | undefined {
  const meaning = verdict === 'invalid' && failure && FAILURE_MEANS[failure.check];
  return meaning ? card('What this means', element('p', '', meaning)) : undefined;
}

function meaningView(report: Report, shared: boolean): HTMLElement {
  const { entry, counts, keyGiven } = report;
  const standing = standingText(report, shared);
  const levels = (Object.keys(counts.rolls) as Fairness[]).filter(
    (level) => counts.rolls[level] > 0 || (level === 'hidden' && counts.hidden > 0),
  );
  const meanings = levels.map((level) => {
    const [title, tone] = FAIRNESS_BADGES[level];
    return element('p', '', element('span', `badge ${tone}`, title), ` ${FAIRNESS_MEANS[level]}`);
  });
  const key = keyGiven
    ? 'It is signed by the key that you gave.'
    : "It is signed by the key that came with it. Anyone can make a key, so check it against your campaign's below.";
  return card(
    'What this proves',
    !entry && element('ul', '', ...countLines(counts).map((line) => element('li', '', line))),
    ...meanings,
    standing !== false && element('p', 'soft', standing),
    element('p', 'soft', key),
  );
}

function detailsView({ entry, verifierKey, checkpoint }: Report): HTMLElement {
  const facts: [string, string | null | undefined][] = [
    ['Server seed', entry?.body?.serverSeed],
    ['Its commitment (SHA-256)', entry?.leaf.commitment],
    ['Client seed', entry?.body?.clientSeed],
    ['Chosen seed', entry?.body?.seed],
    ['Verifier key', verifierKey],
    ['Checkpoint', checkpoint],
  ];
  const rows = facts.flatMap(([name, value]) =>
    value ? [element('dt', '', name), element('dd', '', element('code', '', value))] : [],
  );
  return element('details', 'card', element('summary', '', 'Seeds and keys'), element('dl', '', ...rows));
}

/** Dice are drawn only from a file that is valid, so that no screenshot of this page vouches for false ones. */
export function reportView(report: Report, latest: readonly FollowedEntry[], shared: boolean): Node[] {
  const { valid, verdict, entry } = report;
  const parts = [
    banner(VERDICT_TONES[verdict], VERDICT_TITLES[verdict], conclusion(report)),
    valid && afterwardsView(report, shared),
    valid && entry && rollsView(entry, report.afterwards),
    valid ? meaningView(report, shared) : failureView(report),
    verdict !== 'unrecognized' &&
      card('Checked in your browser', element('ol', 'steps', ...report.checks.map(stepView))),
    valid && latest.length > 0 && element('h2', '', 'The latest rolls'),
    ...(valid ? latest.map((one) => rollsView(one.entry, one.afterwards, one.hiddenLater)) : []),
    report.checkpoint !== null && detailsView(report),
  ];
  return parts.filter((part) => part instanceof HTMLElement);
}
