import type { Caller } from '../src/platform/auth/caller';
import type { WriteOutcome } from '../src/platform/ledger/write-request';
import type { Platform } from '../src/platform/platform';
import { rollRule } from '../src/rules/commands/roll/roll';
import { rollId } from '../src/rules/dice/roll-id';
import { get, send } from './measure';

const ROLLS_AT_ONCE = 500;

export async function callerOf(url: string, gmKey: string): Promise<Caller> {
  const me = await send<{ id: string; name: string; campaign: { id: string } }>(url, get('/v1/me', gmKey));
  return { campaignId: me.campaign.id, actor: { id: me.id, name: me.name, role: 'gm' } };
}

/** Fills a log through the real write path, without HTTP in between. Returns the id of the last roll. */
export async function logRolls(platform: Platform, caller: Caller, count: number): Promise<string> {
  const present = ({ entry }: WriteOutcome): string =>
    rollId({ index: entry.index, roll: 0, tag: entry.body.tag });
  const roll = () => platform.ledger.execute(caller, { rule: rollRule, command: { dice: '4D+2' }, present });
  let ids: string[] = [];
  for (let left = count; left > 0; left -= ROLLS_AT_ONCE)
    ids = await Promise.all(Array.from({ length: Math.min(left, ROLLS_AT_ONCE) }, roll));
  return ids.at(-1) ?? '';
}
