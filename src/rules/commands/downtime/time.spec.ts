import { LIMITS } from '../../kernel/limits';
import { ANA, gameOf, rated, sheetOf, Table } from '../../sheets/testing/table';
import { addEffect } from '../character/effects';
import { ENCOUNTER_RULES } from '../encounter';
import { createEncounter } from '../encounter/rules';
import { passCampaignTime } from './time';

const body = (name: string, health = {}, more = {}) => ({
  name,
  attributes: rated({ Physique: '2D' }),
  health,
  ...more,
});
const party = (...sheets) => new Table(gameOf('adventure'), ...sheets);

it('says who healed, woke, worsened or died, and what wore off', () => {
  const table = party(
    body('Ada', { wound: 'wounded' }),
    body('Bo', { wound: 'wounded' }),
    body('Cy', { conditions: [{ name: 'unconscious', roundsLeft: 120 }] }),
    body('Di', { wound: 'mortally-wounded' }),
    body('Ed'),
    body('Flo'),
  );
  table.play(addEffect, { character: 'Ed', name: 'blessed', minutes: 60 });
  table.play(addEffect, { character: 'Ed', name: 'slowed' });

  const { text, events } = table.play(passCampaignTime, { days: 3 }, [3, 3, 1, 4, 1, 4]);

  expect(text).toBe(
    '3 days pass. Di dies. Bo worsens to severely wounded. Ada is healed. Cy wakes. On Ed, “blessed” wears off.',
  );
  expect(table.effects('Ed')).toEqual(['slowed']);
  expect(JSON.stringify(events)).not.toContain('flo');
  expect(table.campaign.clock).toBe(3 * 24 * 3600);
});

it('is one public event while nobody ails', () => {
  expect(party(body('Ada')).play(passCampaignTime, { weeks: 52 })).toMatchObject({
    events: [{ type: 'clock-advanced' }],
    visibility: 'public',
    text: '52 weeks pass. Nothing changes for anyone.',
  });
});

it('tells the table only of open sheets', () => {
  const hurt = { wound: 'stunned' };
  const table = party(
    body('Ada', hurt, { open: true }),
    body('Bo', hurt),
    body('Lurker', hurt, { kind: 'npc' }),
  );
  expect(table.play(passCampaignTime, { minutes: 1 })).toMatchObject({
    visibility: 'private',
    summary: '1 minute passes. Ada is healed.',
  });
});

it('hides a closed sheet’s roll even where it changes nothing', () => {
  const table = party(body('Ada', { wound: 'wounded' }));
  expect(table.play(passCampaignTime, { days: 3 }, [2, 2])).toMatchObject({
    visibility: 'private',
    summary: '3 days pass.',
  });
});

it('gives back nothing in d4 for a day on the road', () => {
  const table = new Table(gameOf('d4'), { name: 'Ada', health: { hitPoints: 1 } });
  expect(table.play(passCampaignTime, { days: 1, activity: 'active' }).text).toContain('Nothing changes');
  expect(table.play(passCampaignTime, { hours: 8 }).text).toBe('8 hours pass. Ada is healed.');
});

it('bounds a year’s rolls for 500 who cannot heal, and keeps the rest for later', () => {
  const table = party();
  for (let n = 0; n < 500; n++)
    table.characters.set(`n${n}`, sheetOf(table.game, body(`N${n}`, { wound: 'wounded' })));

  const { rolls, text } = table.playWith(2, passCampaignTime, { weeks: 52 });
  expect(rolls.length * 8).toBeLessThanOrEqual(LIMITS.diceOfPassingTime);
  expect(new Set(rolls.map(({ character }) => character?.id)).size).toBe(500);
  expect(text).toContain('500 characters have more rolls due');

  expect(table.playWith(3, passCampaignTime, { minutes: 1 }).rolls).toHaveLength(500);
  expect([...table.characters.values()].filter(({ health }) => health.wound !== 'healthy')).toEqual([]);
});

it('moves on by a fight’s rounds, and waits for its end', () => {
  const table = party(body('Ada'), body('Bo', {}, { kind: 'npc' }));
  const send = (name, more = {}) => table.playWith(3, ENCOUNTER_RULES[name], { encounter: 'e', ...more });
  table.play(createEncounter, { id: 'e', combatants: [{ character: 'Ada' }, { character: 'Bo' }] });
  send('start');
  for (let turn = 0; turn < 4; turn++) send('end-turn');
  expect(table.refusal(passCampaignTime, { days: 1 })?.code).toBe('in-encounter');

  send('end');
  expect(table.campaign.clock).toBe(15);
});

it.each([
  [{ days: 1 }, ANA, 'gm-only'],
  [{ minutes: 0.5 }, undefined, 'invalid-time'],
  [{}, undefined, 'invalid-time'],
])('refuses %j from %j', (command, actor, code) => {
  expect(party().refusal(passCampaignTime, command, actor)?.code).toBe(code);
});
