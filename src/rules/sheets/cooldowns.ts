import type { Campaign } from '../kernel/campaign';
import { own } from '../kernel/objects';
import type { SheetChange } from './events';
import type { NewSheet } from './sheet';

export type Clock = Pick<Campaign, 'clock'>;

const changed = (sheet: NewSheet, name: string, to: number | null): SheetChange => ({
  type: 'cooldown-changed',
  character: sheet.id,
  name,
  from: own(sheet.cooldowns ?? {}, name) ?? null,
  to,
});

/** The whole minutes until a character may do something again, or 0 if it may now. */
export const minutesToWait = ({ clock = 0 }: Clock, { cooldowns = {} }: NewSheet, name: string): number =>
  Math.max(0, Math.ceil(((own(cooldowns, name) ?? 0) - clock) / 60));

export const startCooldown = (
  { clock = 0 }: Clock,
  sheet: NewSheet,
  name: string,
  minutes: number,
): SheetChange => changed(sheet, name, clock + minutes * 60);

/**
 * Forgets the waits that are over, and shortens the others.
 * @param minutes the time that passes for this character alone, while the clock stands still
 */
export function shortenCooldowns({ clock = 0 }: Clock, sheet: NewSheet, minutes = 0): SheetChange[] {
  return Object.entries(sheet.cooldowns ?? {})
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([name, until]) => {
      const sooner = until - minutes * 60;
      return sooner <= clock ? changed(sheet, name, null) : minutes > 0 ? changed(sheet, name, sooner) : [];
    });
}
