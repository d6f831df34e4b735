import type { Campaign } from '../../rules/kernel/campaign';
import { builtInRuleset, EDITION } from '../../rules/rulesets';

export const editionOf = ({ edition = 1 }: Campaign): number => edition;

/** A campaign stays on its own edition of its own game, and takes the newest of any other. */
export const editionFor = (campaign: Campaign, game: string): number =>
  builtInRuleset(game)?.id === campaign.ruleset ? editionOf(campaign) : EDITION;
