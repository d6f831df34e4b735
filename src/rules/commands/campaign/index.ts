import type { Rule } from '../rule';
import { CHANGE_CAMPAIGN } from './change-campaign';
import { FOUND_CAMPAIGN, OPEN_PUBLIC_LOG } from './founding';
import { ADD_MEMBER, CHANGE_MEMBER, REMOVE_MEMBER, REPLACE_KEY } from './members';
import { RETIRE } from './retire';
import { REVEAL } from './reveal';
import { UPGRADE_ENGINE } from './upgrade';

export const CAMPAIGN_RULES: readonly Rule[] = [
  FOUND_CAMPAIGN,
  OPEN_PUBLIC_LOG,
  CHANGE_CAMPAIGN,
  ADD_MEMBER,
  CHANGE_MEMBER,
  REMOVE_MEMBER,
  REPLACE_KEY,
  REVEAL,
  RETIRE,
  UPGRADE_ENGINE,
];
