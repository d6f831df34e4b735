import type { MergePatch } from '../../merge-patch';
import type { GameData } from '../blank/game';
import { PLAIN_ACTIVITIES } from '../common-activities';
import { commonHazards, commonObjects } from '../common-hazards';
import { MINI_SIX_CHARACTERS } from './characters';
import { MINI_SIX_COMBAT } from './combat';
import { MINI_SIX_CORE } from './core';
import { MINI_SIX_MAGIC } from './magic';
import { MINI_SIX_PERKS } from './perks';
import { MINI_SIX_VEHICLES } from './vehicles';

/** The whole game, as house rules for the blank one. */
export const MINI_SIX_PATCH: MergePatch<GameData> = {
  ...MINI_SIX_CORE,
  ...MINI_SIX_CHARACTERS,
  ...MINI_SIX_COMBAT,
  ...MINI_SIX_PERKS,
  ...MINI_SIX_MAGIC,
  injury: { ...MINI_SIX_CORE.injury, stunKnocksOut: true },
  healing: {
    ...MINI_SIX_CHARACTERS.healing,
    deathRollMinutes: 1,
    deathRollsCountTime: true,
    activities: PLAIN_ACTIVITIES,
  },
  hazards: commonHazards({ storey: 5 }),
  objects: commonObjects(),
  vehicles: MINI_SIX_VEHICLES,
};
