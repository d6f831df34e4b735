import { given } from '../testing/arena';
import { craft, LASER, pirate, spacer } from '../testing/craft';

it('has each gun of a battery ready in its own time, however many fire after it', () => {
  const fight = given('space', [
    spacer('Ada'),
    pirate(),
    craft('Hawk', { Ada: 'gunner' }, { weapons: [{ ...LASER, quantity: 2, every: 3 }] }),
    craft('Raider', { Pirate: 'pilot' }),
  ]);
  const shot = { target: 'Raider' };

  fight.when('attack', shot).endTurns(2).when('attack', shot).endTurns(2);
  expect(fight.why('attack', shot)?.detail).toContain('ready again in round 4');

  fight.endTurns(2).when('declare', { actions: 2 }).when('attack', shot);
  expect(fight.why('attack', shot)?.detail).toContain('ready again in round 5');
});
