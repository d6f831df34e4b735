import type { LogEntry, Roll } from '../../../client';
import { Dice } from '../parts/dice';
import { capitalized, ChatLine } from '../parts/text';
import { useTable } from '../state/context';

/** A full stop elsewhere may be part of a name or an abbreviation. */
const AFTER_A_RESULT = /(?<=[\d)])\. /g;

export function Entry({ entry }: { entry: LogEntry }) {
  const { text, publicText, rolls, undone, visibility, revealed, hidden } = entry;
  const isSecret = visibility !== 'public' && !revealed && !hidden && text !== publicText;
  return (
    <div class={undone ? 'entry undone' : 'entry'}>
      <p>
        <ChatLine line={rolls.length > 1 ? text.replace(AFTER_A_RESULT, '.\n') : text} />
      </p>
      {rolls.map((roll) => (
        <RollRow key={roll.id} roll={roll} />
      ))}
      <p class="marks">
        {undone && <span class="chip unsure">undone</span>}
        {isSecret && <span class="chip">not shown to everyone</span>}
        {rolls.length > 0 && <Verification entry={entry} />}
      </p>
    </div>
  );
}

function RollRow({ roll }: { roll: Roll }) {
  const { characters, encounter } = useTable();
  const { dice, bonus, total, success, trait, label, purpose, character, amendedBy } = roll;
  if (!dice) return null;
  const who = [...characters, ...(encounter?.combatants ?? [])].find(({ id }) => id === character)?.name;
  const what = label ?? trait ?? (purpose === 'roll' ? roll.code : purpose) ?? '';
  const verdict =
    amendedBy === null ? { true: 'success', false: 'failure', null: '' }[`${success}`] : 'replaced';
  return (
    <div class="roll">
      <span class="what">{[who, who ? what : capitalized(what), verdict].filter(Boolean).join(' · ')}</span>
      <Dice dice={dice} />
      {bonus !== null && bonus !== 0 && <span class="bonus">{bonus > 0 ? `+${bonus}` : `−${-bonus}`}</span>}
      <b class="total">{total}</b>
    </div>
  );
}

function Verification({ entry }: { entry: LogEntry }) {
  const verdict = useTable().table.feed.verdicts.value.get(entry.index);
  if (!verdict) return <span class="chip">not verified yet</span>;
  if (!verdict.isValid) return <span class="note bad">This does not verify. {verdict.reason}</span>;
  if (entry.hidden) return <span class="chip good">✓ sealed in the log</span>;
  const sources = entry.rolls.map(({ source }) => source);
  const caveat = sources.includes('entered')
    ? ', real dice'
    : sources.includes('seed')
      ? ', chosen seed'
      : '';
  return <span class="chip good">✓ verified{caveat}</span>;
}
