import type { Rule } from '../rule';
import { endAdventure, startAdventure } from './adventures';
import { giveGift } from './gift';
import { groupCheck } from './group-check';
import { buyGear } from './purchase';
import { passCampaignTime } from './time';

export const DOWNTIME_RULES: readonly Rule[] = [
  passCampaignTime,
  groupCheck,
  buyGear,
  giveGift,
  startAdventure,
  endAdventure,
];
