import { CachedCampaign } from './cached-campaign';
import { CampaignCache } from './campaign-cache';

const rules = (hash) => ({ hash, ruleset: {}, size: 100_000 });
const keptOf = (cache, ids) => ids.filter((id) => cache.get(id));
const IDS = ['a', 'b', 'c', 'd', 'e'];

it('keeps many campaigns that share a ruleset', () => {
  const [cache, shared] = [new CampaignCache(1_000_000), rules('shared')];

  for (const id of IDS) cache.keep(CachedCampaign.blank(id, shared));

  expect(keptOf(cache, IDS)).toEqual(IDS);
});

it('keeps only the latest of those that each have their own', () => {
  const cache = new CampaignCache(1_000_000);

  for (const id of IDS) cache.keep(CachedCampaign.blank(id, rules(id)));

  expect(keptOf(cache, IDS)).toEqual(['c', 'd', 'e']);
});

it('counts nothing once its campaigns are gone, even if their rules changed or they outgrew it', () => {
  const cache = new CampaignCache(1_000_000);
  const [changed, grown] = ['a', 'b'].map((id) => CachedCampaign.blank(id, rules(id)));
  cache.keep(changed);
  cache.keep(grown);

  changed.hashedRuleset = rules('new');
  cache.keep(changed);
  grown.sheetSizes.track('sheet', 'x'.repeat(1_000_000));
  cache.keep(grown);
  expect(keptOf(cache, IDS)).toEqual(['a']);
  cache.drop('a');

  expect(cache.bytes).toBe(0);
});
