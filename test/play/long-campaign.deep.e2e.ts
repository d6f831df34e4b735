import { SWEEP_SEED, SWEEP_TIMEOUT } from '../../src/rules/testing/sweep';
import { listen } from '../audit/support';
import { newTable } from '../support/api';
import { verifiedLog } from '../support/log';
import { playLongCampaign } from './long-campaign';
import { PLAYABLE } from './random-table';

// A release's fixtures are recorded from this play, so it must work in every game before one is due.
it.each(PLAYABLE.map(({ id }, at) => [id, at]))(
  'a long campaign of %s leaves a log that replays, and that its stream told as it is stored',
  async (ruleset, at) => {
    const table = await newTable({ ruleset, allowSeeds: true, allowRealDice: true });
    const live = (await listen(table.gm, '/v1/events?after=-1')).rest();

    await playLongCampaign(table, 100 * SWEEP_SEED + at);

    const kinds = (await verifiedLog(table.gm, { replay: true })).map(({ body }) => body.kind);
    expect(kinds).toEqual(expect.arrayContaining(['encounter-attack', 'character-effect-add']));
    // Undoing, amending and revealing change the other fields of an earlier entry.
    const lasting = ({ index, text, events, body, rolls }) => [
      index,
      text,
      events,
      body,
      rolls.map(({ text, dice }) => [text, dice]),
    ];
    const stored = await (await listen(table.gm, '/v1/events?after=-1')).take(kinds.length);
    await table.gm.delete('/v1/campaign');
    expect((await live).map(lasting)).toEqual(stored.map(lasting));
  },
  SWEEP_TIMEOUT,
);
