import { newTable } from '../support/api';
import { verifiedLog } from '../support/log';

const BOOKS = {
  adventure: {
    cast: ['veteran', 'occultist', 'gangster'],
    will: 'willpower',
    explosive: 'fragmentation grenade',
    power: 'Mystic Bolt',
  },
  fantasy: {
    cast: ['sellsword', 'battle-mage', 'bandit'],
    will: 'mettle',
    explosive: 'black powder bomb',
    power: 'Mystic Bolt',
  },
  space: {
    cast: ['marine', 'adept', 'pirate'],
    will: 'willpower',
    explosive: 'fragmentation grenade',
    power: undefined,
  },
};

/** Offers real dice that all show one face. */
const showing = (face: number, count: number, purpose: string, combatant?: string) => ({
  purpose,
  combatant,
  faces: Array(count).fill(face),
});
const diceIn = (code: string) => Number.parseInt(code);

it.each(Object.entries(BOOKS))(
  'plays a short adventure of %s with no edit, and replays it',
  async (ruleset, book) => {
    const { gm, player, otherPlayer, spectator } = await newTable({
      ruleset,
      strict: true,
      allowRealDice: true,
      allowSeeds: true,
      houseRules: { advancement: { paced: true } },
    });
    const fight = (member, command, body = {}) => member.post(`/v1/encounters/current/${command}`, body);
    const diceOf = async (character, trait) =>
      diceIn((await gm.get(`/v1/odds?character=${character}&trait=${trait}`)).roll.code);

    // Creation
    const [soldier, caster, foe] = book.cast;
    await player.post('/v1/characters', { name: 'Kestrel', template: soldier });
    const { powers } = await otherPlayer.post('/v1/characters', { name: 'Wren', template: caster });
    await gm.post('/v1/characters', { name: 'Foe', template: foe });
    await gm.post('/v1/campaign/adventure/start', { name: 'The Sunken Bell' });

    // A negotiation
    const talk = await gm.post('/v1/contests', {
      first: {
        character: 'Wren',
        trait: 'persuasion',
        situations: ['friendly'],
        faces: Array(await diceOf('Wren', 'persuasion')).fill(5),
      },
      second: { character: 'Foe', trait: book.will, faces: Array(await diceOf('Foe', book.will)).fill(2) },
    });
    expect(talk).toMatchObject({ winner: 'first', text: expect.stringContaining('Wren wins by') });

    // A purchase
    const purse = showing(5, await diceOf('Kestrel', 'Funds'), 'funds');
    const bought = await player.post('/v1/characters/Kestrel/purchases', {
      gear: book.explosive,
      entered: [purse],
    });
    expect(bought).toMatchObject({ success: true, roll: { trait: 'Funds', source: 'entered' } });
    expect(
      (await player.refused('post', '/v1/characters/Kestrel/purchases', { gear: book.explosive })).code,
    ).toBe('purchase-limit');

    // A trap
    const look = await gm.post('/v1/group-checks', {
      trait: 'search',
      difficulty: 1000,
      visibility: 'blind',
    });
    expect(look).toMatchObject({ successes: 0, publicText: 'Game master rolls in secret.' });
    const strength = ruleset === 'space' ? 'Strength' : 'Physique';
    const toughness = await diceOf('Kestrel', strength);
    const fall = await gm.post('/v1/characters/Kestrel/damage', {
      hazard: 'fall',
      distance: 4.5,
      armor: false,
      entered: [showing(5, 3, 'damage'), showing(2, toughness, 'resistance')],
    });
    expect(fall.wound).toBe('wounded');

    // A fight, with a power and a blast
    const combatants = [{ character: 'Kestrel' }, { character: 'Wren' }, { character: 'Foe', count: 3 }];
    await gm.post('/v1/encounters', { combatants, prompts: 'never' });
    await fight(gm, 'start', { order: ['Wren', 'Kestrel'] });
    const spell = await fight(otherPlayer, 'cast', {
      power: book.power ?? powers[0].name,
      target: 'Foe 1',
      seed: 'bell',
    });
    expect(spell.events.map(({ type }) => type)).toContain('power-cast');
    await fight(otherPlayer, 'end-turn');
    const blast = await fight(player, 'attack', {
      weapon: book.explosive,
      range: 'point-blank',
      targets: [
        { combatant: 'Foe 2', zone: 1 },
        { combatant: 'Foe 3', zone: 2 },
      ],
      entered: [showing(5, await diceOf('Kestrel', 'throwing'), 'attack')],
      seed: 'bell',
    });
    expect(blast.events.filter(({ type }) => type === 'damage-taken').map(({ name }) => name)).toContain(
      'Foe 2',
    );
    await fight(gm, 'end', { removeCopies: true });

    // A week of healing
    const week = await gm.post('/v1/campaign/time', {
      weeks: 1,
      activity: 'rest',
      entered: [showing(4, toughness, 'recovery', 'Kestrel')],
    });
    expect(week).toMatchObject({
      text: expect.stringContaining('Kestrel is healed'),
      publicText: '1 week passes.',
    });
    expect((await spectator.get('/v1/campaign')).clock).toBeCloseTo(7 * 24 * 60 + 5 / 60);

    // Awards and advancement
    const raise = { trait: 'dodge' };
    expect((await player.refused('post', '/v1/characters/Kestrel/advancements', raise)).code).toBe(
      'not-between-adventures',
    );
    await gm.post('/v1/campaign/adventure/end', { points: { character: 7, fate: 1 } });
    const { character, cost } = await player.post('/v1/characters/Kestrel/advancements', raise);
    expect(character).toMatchObject({
      points: { character: 12 - cost, fate: 2 },
      health: { wound: 'healthy' },
    });
    expect((await player.refused('post', '/v1/characters/Kestrel/advancements', raise)).code).toBe(
      'already-raised',
    );

    const kinds = (await verifiedLog(gm, { replay: true })).map(({ body }) => body.kind);
    expect(kinds.filter((kind) => /adjust|edit/.test(kind))).toEqual([]);
  },
);
