import { hero, mage, thug } from '../../combat/testing/spellbound';
import { d4 } from '../../combat/testing/fighters';
import { grimoire, houseGame, knowing } from '../../sheets/testing/grimoire';
import { ANA, BEN, GM, Table } from '../../sheets/testing/table';
import { ENCOUNTER_RULES } from '../encounter';
import { createEncounter } from '../encounter/rules';
import { castPower } from './cast';
import { checkCharacter } from './check';
import { damageCharacter } from './damage';
import { restCharacter } from './rest';

const game = grimoire();
const party = (ally = {}) => new Table(game, mage(), hero(ally), thug());
const cast = (table, body, actor = BEN) =>
  table.playWith(2, castPower, { character: 'Mage', ...body }, actor);
const refused = (table, body, actor = BEN) =>
  table.refusal(castPower, { character: 'Mage', ...body }, actor)?.code;

it('puts a power on an ally in the open, and leaves no trace of a fight', () => {
  const table = party();

  const played = cast(table, { power: 'Heighten', target: 'Hero', trait: 'Perception' });

  expect(played.visibility).toBe('public');
  expect(played.text).toMatch(
    /^Mage casts Heighten on Hero\. .* Hero gains the effect “Heighten” for 5 rounds\.$/,
  );
  expect(JSON.stringify([played.events, played.rolls])).not.toContain('encounter');
  expect(table.playWith(2, checkCharacter, { character: 'Hero', trait: 'search' }).rolls[0].code).toBe('4D');
  table.play(restCharacter, { character: 'Hero', minutes: 1 });
  expect(table.effects('Hero')).toEqual([]);
});

it('takes the penalty of the actions that are named, and counts no rounds', () => {
  expect(cast(party(), { power: 'Shield', actions: 2 }).rolls[0].code).toBe('4D');
  expect(cast(party(), { power: 'Ritual' }).rolls).toHaveLength(1);
});

it('leaves it to the game master to let a power loose on anyone', () => {
  const hindrance = { ability: { name: 'Slow Learner' }, protection: '1D' };

  for (const power of ['Bolt', 'Doom', hindrance])
    expect(refused(party(), { power, target: 'Hero' })).toBe('gm-only');
  expect(refused(party(), { power: 'Shield', target: 'Thug' })).toBe('gm-only');
  expect(refused(party(), { power: 'Shield' }, ANA)).toBe('not-your-character');
});

it('wounds outside a fight, and keeps the numbers of a closed sheet private', () => {
  const table = party();

  expect(cast(table, { power: 'Bolt', target: 'Thug' }, GM)).toMatchObject({
    visibility: 'private',
    summary: 'Mage uses a power.',
  });
  expect(table.sheet('Thug').health.wound).toBe('stunned');
});

it.each([
  [false, 'private'],
  [true, 'public'],
])('heals someone whose sheet is open (%s) in a %s entry', (open, visibility) => {
  const table = party({ open, health: { wound: 'stunned' } });

  expect(cast(table, { power: 'Aid', target: 'Hero' }).visibility).toBe(visibility);
  expect(table.sheet('Hero').health.wound).toBe('healthy');
});

it('ends a power on others when its caster is hurt', () => {
  const bond = {
    name: 'Bond',
    difficulty: 0,
    effect: { modifiers: [{ on: 'move', add: '+1' }], untilHurt: true },
  };
  const table = new Table(grimoire({ powers: { bond } }), mage({ powers: knowing('Bond') }), hero());
  cast(table, { power: 'Bond', target: 'Hero' });

  table.playWith(2, damageCharacter, { character: 'Hero', damage: { total: 8 } });
  expect(table.effects('Hero')).toEqual(['Bond']);
  table.playWith(2, damageCharacter, { character: 'Mage', damage: { total: 8 } });
  expect(table.effects('Hero')).toEqual([]);
});

it('does not name in a later fight what was cast in private', () => {
  const table = party();
  cast(table, { power: 'Shield', target: 'Thug', visibility: 'blind' }, GM);
  table.play(createEncounter, { id: 'e', combatants: [{ character: 'Thug' }] });
  table.playWith(2, ENCOUNTER_RULES.start, { encounter: 'e' });

  expect(refused(table, { power: 'Shield', target: 'Thug' }, GM)).toBe('in-encounter');
  expect(table.play(ENCOUNTER_RULES.end, { encounter: 'e' }).text).toBe(
    '“hidden effect 1” on Thug ends. The fight is over.',
  );
});

it('leaves nobody dying', () => {
  const fire = { name: 'Fire', difficulty: 0, damage: { dice: 'd12' } };
  const table = new Table(
    houseGame('d4', { powers: { fire } }),
    d4.hero({ powers: knowing('Fire') }),
    d4.thug(),
  );

  const { text } = table.play(castPower, { character: 'Hero', power: 'Fire', target: 'Thug' }, [12]);

  expect(text).toMatch(/Thug dies\.$/);
  expect(text).not.toContain('fight');
  expect(table.sheet('Thug').health.wound).toBe('dead');
});
