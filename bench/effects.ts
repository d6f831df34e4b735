import { command, newDuel } from './fights';
import type { Figure } from './figure';
import { median, post, send, timed, within } from './measure';

const WARM_UP = 200;
const SAMPLES = 500;

const effect = (name: string, modifier: object, lasts: object = {}) => ({
  name,
  modifiers: [modifier],
  ...lasts,
});

/** The dice that they add and take cancel out, so that both duels throw as many. */
const EFFECTS = {
  Left: [
    effect('Blessing', { on: 'roll', add: '+1D' }, { rounds: 10_000 }),
    effect('Tremor', { on: 'roll', trait: 'Coordination', add: '-1D' }, { minutes: 600 }),
    effect('Keen eye', { on: 'attack', trait: 'marksmanship', add: '+2' }),
    effect('Hot load', { on: 'damage', add: '+1D' }, { rounds: 10_000 }),
    effect('Damp powder', { on: 'damage', add: '-1D' }),
  ],
  Right: [
    effect('Blur', { on: 'defense', add: '+3' }, { rounds: 10_000 }),
    effect('Limelight', { on: 'defense', add: '-1' }),
    effect('Ward', { on: 'armor', against: 'physical', add: '+1D' }, { minutes: 600 }),
    effect('Frailty', { on: 'resistance', add: '-1D' }),
    effect('Grit', { on: 'resistance', add: '+1' }, { rounds: 10_000 }),
  ],
};

interface Attacked {
  readonly text: string;
  readonly rolls: readonly { readonly code: string }[];
}

const diceOf = ({ rolls }: Attacked): string => rolls.map(({ code }) => parseInt(code)).join();

export async function benchEffects(url: string): Promise<Figure[]> {
  const [plain, laden] = [await newDuel(url), await newDuel(url)];
  for (const [name, effects] of Object.entries(EFFECTS)) {
    for (const one of effects) await send(url, post(`/v1/characters/${name}/effects`, laden, one));
  }
  const attack = (key: string) => send<Attacked>(url, command(key, 'attack', { target: 'Right' }));
  const endRound = async (key: string): Promise<void> => {
    for (let turn = 0; turn < 2; turn++) await send(url, command(key, 'end-turn'));
  };
  const round = async (key: string): Promise<number> => {
    const ms = await timed(() => attack(key));
    await endRound(key);
    return ms;
  };

  const [none, ten]: [number[], number[]] = [[], []];
  for (let n = 0; n < WARM_UP + SAMPLES; n++) {
    none.push(await round(plain));
    ten.push(await round(laden));
  }
  checkAlike(await attack(plain), await attack(laden));
  const work = 'An attack with ten effects in play, against one with none';
  return [within(work, median(ten.slice(WARM_UP)), median(none.slice(WARM_UP)), 1.3)];
}

function checkAlike(plain: Attacked, laden: Attacked): void {
  const idle = Object.values(EFFECTS)
    .flat()
    .find(({ name }) => !laden.text.includes(name));
  if (idle) throw new Error(`${idle.name} has no part in this attack: ${laden.text}`);
  if (diceOf(plain) !== diceOf(laden))
    throw new Error(`The duels throw different dice: ${diceOf(plain)} and ${diceOf(laden)}.`);
}
