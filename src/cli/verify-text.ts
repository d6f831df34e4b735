import { formatCount } from '../proof/counts';
import { FAIRNESS_MEANS } from '../proof/fairness';
import { loggedOutcomes } from '../proof/outcomes';
import type { Check, CheckedEntry, ReplayOutcome, Report } from '../proof/report';
import {
  afterwardsText,
  CHECK_TITLES,
  conclusion,
  countLines,
  poolOf,
  UNSIGNED_NOTE,
  VERDICT_TITLES,
} from '../proof/wording';
import { counted } from '../rules/kernel/chat';

const MARKS: Readonly<Record<Check['status'], string>> = { passed: 'ok', failed: 'FAILED', skipped: '--' };

const MAX_NAMED = 20;

/** Prints a report for a person at a terminal. Its first line makes sense alone. */
export function reportText(report: Report): string {
  const paragraphs = [
    [`${VERDICT_TITLES[report.verdict]}. ${conclusion(report)}`],
    report.valid ? afterwardsLines(report) : [],
    report.valid ? report.checks.map(checkLine) : [],
    report.valid ? (report.entry ? rollLines(report.entry) : countLines(report.counts)) : [],
    report.replay ? replayLines(report.replay) : [],
    report.log === null ? [] : keyLines(report),
  ];
  const written = paragraphs.filter((lines) => lines.length > 0).map((lines) => `${lines.join('\n')}\n`);
  return written.join('\n');
}

const checkLine = ({ name, status, detail }: Check): string =>
  `  ${MARKS[status]}  ${CHECK_TITLES[name].padEnd(18)}${detail}`;

function afterwardsLines({ afterwards }: Report): string[] {
  const text = afterwards && afterwardsText(afterwards);
  return text ? [text, UNSIGNED_NOTE] : [];
}

function rollLines({ body, fairness }: CheckedEntry): string[] {
  const rolls = (body?.rolls ?? []).map(
    (roll, at) =>
      `${poolOf(roll)}: ${roll.dice.map((die) => die.face).join(' ')}, total ${roll.total} (${fairness[at] ?? ''})`,
  );
  const outcomes = (body ? loggedOutcomes(body) : []).map(({ roll, text }) =>
    roll === undefined || rolls.length === 1 ? `${text}.` : `Roll ${roll + 1}. ${text}.`,
  );
  return [...rolls, ...outcomes, ...[...new Set(fairness)].map((level) => FAIRNESS_MEANS[level])];
}

function replayLines({ replayed, notReplayed, skipped, differing, differences }: ReplayOutcome): string[] {
  const more = differing - differences.length;
  const named = skipped.slice(0, MAX_NAMED);
  return [
    `Entries replayed: ${formatCount(replayed)}. Different: ${formatCount(differing)}. Not replayed: ${formatCount(notReplayed)}.`,
    ...differences.map(({ index, reason }) => `  Entry ${index}: ${reason}`),
    ...(more > 0 ? [`  And ${counted(more, 'other')}.`] : []),
    ...(notReplayed > 0
      ? [`  Not replayed: ${named.join(', ')}${notReplayed > named.length ? ', …' : '.'}`]
      : []),
  ];
}

function keyLines({ keyGiven, verifierKey }: Report): string[] {
  if (keyGiven) return ['Signed by the key that you gave.'];
  return [
    'Trusted the key in the file. Anyone can make a key, so compare it with your own copy, or pass --key:',
    `  ${verifierKey ?? ''}`,
  ];
}
