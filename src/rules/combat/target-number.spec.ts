import { ENCOUNTER_RULES } from '../commands/encounter';
import { attackOdds } from '../odds/attack';
import { accepted, GM } from '../sheets/testing/table';
import { given } from './testing/arena';
import { classic, totalling } from './testing/fighters';

const { hero, thug } = classic;
const stab = { target: 'Thug', weapon: 'dagger' };
const dodged = (more = {}) =>
  given('classic', [thug(more, { Reflexes: '4D' }), hero({ inHand: 'dagger' })])
    .when('defend', { defense: 'dodge' }, { defense: totalling(19, 4) })
    .when('end-turn');

it('says what became of a dodge of 19', () => {
  const fight = dodged().when('attack', stab, { attack: totalling(15, 3) });

  expect(fight.text).toContain('A hit (15 against 14: 19 defense, -5 melee range)');
});

it('gives the odds the same reasons as the attack', () => {
  const body = { ...stab, cover: 50, calledShot: 'head' };
  const fight = dodged();
  const { targetNumber, targetReasons } = accepted(attackOdds(GM, fight.scene(), fight.encounter, body));

  expect(targetReasons?.map(({ reason }) => reason)).toEqual(['defense', 'melee range', 'cover', 'Head']);
  expect(targetReasons?.reduce((sum, { value }) => sum + Number(value), 0)).toBe(targetNumber);
  expect(fight.when('attack', body).lastAttack).toMatchObject({ targetNumber, targetReasons });
});

it('keeps the reasons from the table where the target is secret', () => {
  const fight = dodged({ secret: true }).when('attack', stab, { attack: totalling(15, 3) });
  const summary = ENCOUNTER_RULES.attack.summarize?.(fight.last as never);

  expect(fight.lastAttack).toHaveProperty('targetReasons');
  expect(summary?.text).toContain('A hit.');
  expect(JSON.stringify(summary)).not.toMatch(/targetReasons|19/);
});
