import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fighter, given } from '../../../combat/testing/arena';
import { advanceTrait } from '../../../commands/character/advance';
import { awardPoints } from '../../../commands/character/award';
import { healCharacter } from '../../../commands/character/heal';
import { restCharacter } from '../../../commands/character/rest';
import { reviewed } from '../../../sheets/testing/creation';
import { gameOf, Table } from '../../../sheets/testing/table';
import { MINI_SIX_PATCH } from '../mini-six/game';

const ada = fighter('Ada', { Prowess: '3D' });

it('makes a character of one attribute', () => {
  expect(reviewed('blank', { Prowess: '3D' })).toMatchObject({ faults: [], notes: [] });
});

it('fights to the death in two hits', () => {
  const fight = given('blank', [ada, fighter('Rat', { Prowess: '2D' }, { kind: 'npc' })]);
  const blow = { attack: [2, 2, 3], damage: [2, 2, 2], resistance: [2, 2] };

  fight.when('attack', { target: 'Rat' }, blow);
  expect([fight.lastAttack, fight.wound('Rat')]).toMatchObject([{ hit: true, targetNumber: 7 }, 'wounded']);

  fight.endTurns(2).when('attack', { target: 'Rat' }, blow);
  expect(fight.wound('Rat')).toBe('dead');
});

it('heals by treatment or by a day of rest', () => {
  const hurt = { ...ada, health: { wound: 'wounded' } };
  const table = new Table(gameOf('blank'), hurt, { ...hurt, name: 'Bo' });

  table.play(restCharacter, { character: 'Ada', days: 1 });
  table.play(healCharacter, { character: 'Bo', healer: 'Ada' }, [3, 3, 4]);

  expect([table.sheet('Ada').health.wound, table.sheet('Bo').health.wound]).toEqual(['healthy', 'healthy']);
});

it('advances by character points', () => {
  const table = new Table(gameOf('blank'), ada);

  table.play(awardPoints, { character: 'Ada', points: { character: 30 } });
  table.play(advanceTrait, { character: 'Ada', trait: 'Prowess' });

  expect(table.sheet('Ada')).toMatchObject({ attributes: { prowess: 10 }, points: { character: 0 } });
});

it('becomes Mini Six by house rules that hold a single null', () => {
  const sent = JSON.stringify(MINI_SIX_PATCH);

  expect({ ...gameOf('blank', JSON.parse(sent)), id: 'mini-six' }).toEqual(gameOf('mini-six'));
  expect(sent.match(/"[\w-]+":null/g)).toEqual(['"prowess":null']);
});

it('takes the patch that its page shows', () => {
  const page = readFileSync(join(__dirname, '../../../../../docs/games/blank.md'), 'utf8');
  const game = gameOf('blank', JSON.parse(/```json([^`]+)```/.exec(page)![1]!));
  const skills = [{ name: 'first aid', rating: '7D' }];

  expect(reviewed(game, { Brawn: '3D', Wits: '3D' }, { skills })).toMatchObject({ faults: [], notes: [] });
});
