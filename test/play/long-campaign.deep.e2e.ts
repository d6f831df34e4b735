import { SWEEP_SEED, SWEEP_TIMEOUT } from '../../src/rules/testing/sweep';
import { newTable } from '../support/api';
import { verifiedLog } from '../support/log';
import { playLongCampaign } from './long-campaign';
import { PLAYABLE } from './random-table';

// A release's fixtures are recorded from this play, so it must work in every game before one is due.
it.each(PLAYABLE.map(({ id }, at) => [id, at]))(
  'a long campaign of %s leaves a log that replays',
  async (ruleset, at) => {
    const table = await newTable({ ruleset, allowSeeds: true, allowRealDice: true });

    await playLongCampaign(table, 100 * SWEEP_SEED + at);

    const kinds = (await verifiedLog(table.gm, { replay: true })).map(({ body }) => body.kind);
    expect(kinds).toEqual(expect.arrayContaining(['encounter-attack', 'character-effect-add']));
  },
  SWEEP_TIMEOUT,
);
