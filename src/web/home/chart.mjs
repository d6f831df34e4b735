import { campaignOf } from './requests.mjs';

/** Whether the last chart was drawn under house rules, which an address without a key cannot name. */
let houseRuled;

/** Names the campaign's game in a chart's address, so that the address gives the same game without a key. */
export async function withCampaignsGame({ url, headers }) {
  const address = new URL(url);
  if (!address.pathname.endsWith('/odds/chart.svg')) return {};
  houseRuled = false;
  const campaign = headers.Authorization && (await campaignOf(headers));
  if (!campaign) return {};
  if (!address.searchParams.has('ruleset')) address.searchParams.set('ruleset', campaign.ruleset);
  houseRuled =
    address.searchParams.get('ruleset') === campaign.ruleset &&
    Object.keys(campaign.houseRules ?? {}).length > 0;
  return { url: address.href };
}

/** Swagger UI would print an SVG's source. As an image it can run no script. */
export const ChartOrBody = (Body, { React: { createElement: h } }) =>
  function ChartOrBody(props) {
    const { content, contentType } = props;
    if (!contentType?.startsWith('image/svg+xml') || typeof content !== 'string') return h(Body, props);
    const src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(content)}`;
    const note = ' It follows your house rules. Without a key, its address gives the game’s own odds.';
    return h(
      'figure',
      { className: 'chart' },
      h('img', { src, alt: 'A chart of each pool’s chance of success against every difficulty' }),
      h(
        'figcaption',
        null,
        h('a', { href: src, download: 'odds.svg' }, 'Save the picture.'),
        houseRuled && note,
      ),
    );
  };
