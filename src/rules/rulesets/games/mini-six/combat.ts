import type { MergePatch } from '../../merge-patch';
import type { CombatRules } from '../../schema/combat';
import { blastOn } from '../common-hazards';

const combat: MergePatch<CombatRules> = {
  roundSeconds: 10,
  turnOrder: { everyRound: true, tieBreakers: ['agility', 'wit'] },
  // Only a target that cannot defend itself stands on this difficulty.
  attack: { difficulty: 0, reach: 5, pointBlank: 5 },
  ranges: { melee: -5, 'point-blank': -5, medium: 5, long: 10 },
  cover: { half: { percent: 50, modifier: 5 }, 'three-quarters': { percent: 75, modifier: 10 } },
  staticDefenses: {
    dodge: { name: 'Dodge', from: 'dodge', meleeOnly: false },
    block: { name: 'Block', from: 'unarmed', meleeOnly: true },
    parry: { name: 'Parry', from: 'weapon', meleeOnly: true },
  },
  defenses: { 'full-dodge': { name: 'Full dodge', kind: 'static', full: true, bonus: 10, raises: 'dodge' } },
  movement: {
    unit: 'ft',
    paces: {
      walk: { multiple: 0.5 },
      hustle: { name: 'Hustle', multiple: 1, actions: 1 },
      run: { name: 'Run', multiple: 1, actions: 1, addsRoll: true, alone: 2 },
    },
  },
  options: { scale: true, scaleInDice: true, blast: blastOn(10, 5) },
};

export const MINI_SIX_COMBAT = { combat };
