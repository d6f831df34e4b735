import fc from 'fast-check';
import { playRange } from './batch';
import { Schedule, type BatchRange } from './schedule';
import { duel, SEED, setupOf } from './testing/simulate';

const setup = setupOf(duel('classic'));
const play = (first: number, fights: number) => playRange(setup, { seed: SEED, first, fights });

it('counts nothing beyond a gap until the gap is filled', () => {
  const schedule = new Schedule(setup, 9);
  const [early, late] = [schedule.claim(4)!, schedule.claim(4)!];

  schedule.handIn(late, play(4, 4));
  expect(schedule.tally.fights).toBe(0);
  schedule.handIn(early, play(0, 1));
  expect(schedule.tally).toEqual(play(0, 1));

  const rest = schedule.claim(100)!;
  expect(rest).toEqual({ first: 1, fights: 3 });
  schedule.handIn(rest, play(1, 3));
  expect(schedule.tally).toEqual(play(0, 8));
  expect([schedule.claim(100), schedule.claim(100)]).toEqual([{ first: 8, fights: 1 }, undefined]);
});

it('plays every fight once, whatever the pace of the threads', () => {
  const FIGHTS = 20;
  const whole = play(0, FIGHTS);
  fc.assert(
    fc.property(fc.infiniteStream(fc.integer({ min: 1, max: 6 })), (numbers) => {
      const pick = () => numbers.next().value as number;
      const schedule = new Schedule(setup, FIGHTS);
      const busy: BatchRange[] = [];
      let played = 0;
      for (;;) {
        for (let share; busy.length < 3 && (share = schedule.claim(pick()));) busy.push(share);
        const [done] = busy.splice(pick() % busy.length, 1);
        if (!done) break;
        const part = play(done.first, Math.min(done.fights, pick()));
        played += part.fights;
        schedule.handIn(done, part);
      }
      expect(played).toBe(FIGHTS);
      expect(schedule.tally).toEqual(whole);
    }),
    { seed: 7, numRuns: 20 },
  );
});
