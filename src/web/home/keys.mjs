import { campaignOf } from './requests.mjs';
import { stored } from './stored.mjs';

const MAX_EARLIER = 20;

/** A game master's key is shown only once, so one that a new campaign pushes out of Authorize is kept, as `{key, name}`. */
const earlier = stored('wild-die:earlier-keys', []);

/** The admin key or app key that made the last campaign. Making another needs it again. */
let foundingHeader;

export const keyInUse = ({ authSelectors }) => authSelectors.authorized().getIn(['key', 'value']);

/** A member's key names its campaign, as 32 hex digits. */
export const campaignInKey = (key) => /\bwd_([0-9a-f]{32})_/.exec(key ?? '')?.[1];

export function forgetKeys() {
  earlier.set([]);
  foundingHeader = undefined;
}

function switchTo(system, key) {
  const replaced = keyInUse(system);
  system.preauthorizeApiKey('key', key);
  system.authActions.persistAuthorizationIfNeeded();

  const others = earlier.get().filter((one) => one.key !== key && one.key !== replaced);
  if (!campaignInKey(replaced) || replaced === key) return earlier.set(others);
  // The key is stored at once, and named when the service answers.
  earlier.set([{ key: replaced, name: 'An earlier campaign' }, ...others].slice(0, MAX_EARLIER));
  void campaignOf({ Authorization: `Bearer ${replaced}` }).then((campaign) => {
    if (campaign)
      earlier.set(earlier.get().map((one) => (one.key === replaced ? { ...one, name: campaign.name } : one)));
  });
}

/** Puts a new campaign's key under Authorize, and takes a deleted campaign's out. */
export function keepKeys(system, { operation, body }, sentWith) {
  if (operation === 'createCampaign' && body?.gmKey) {
    foundingHeader = sentWith;
    switchTo(system, body.gmKey);
  }
  if (operation === 'deleteCampaign' && campaignInKey(sentWith)) {
    // Logging out forgets every key, but those of other campaigns still work.
    const [kept, founding] = [earlier.get(), foundingHeader];
    system.authActions.logoutWithPersistOption(['key']);
    earlier.set(kept.filter(({ key }) => campaignInKey(key) !== campaignInKey(sentWith)));
    foundingHeader = founding;
  }
}

/** A member's key cannot make a campaign, and one that no longer works would have the request refused. */
export function withFoundingKey({ url, method, headers: { Authorization: given, ...headers } }) {
  if (method !== 'POST' || !url.endsWith('/v1/campaigns') || (given && !campaignInKey(given))) return {};
  return { headers: { ...headers, ...(foundingHeader && { Authorization: foundingHeader }) } };
}

/** What is copied is masked too, since commands get pasted into chats and bug reports. */
export const MaskedCurl = (Curl, { React }) =>
  function MaskedCurl({ request, ...props }) {
    const path = ['headers', 'Authorization'];
    const masked = request.hasIn(path) ? request.setIn(path, 'Bearer <your key>') : request;
    return React.createElement(Curl, { ...props, request: masked });
  };

export const EarlierKeys = (Button, system) =>
  function EarlierKeys(props) {
    const { createElement: h, Fragment } = system.React;
    const keys = earlier.use(system.React);
    const title = 'Go back to a campaign';
    const onChange = ({ target }) => switchTo(system, keys[target.value].key);
    const list = h(
      'select',
      { className: 'earlier-keys', 'aria-label': title, value: '', onChange },
      h('option', { value: '', disabled: true }, `${title}…`),
      ...keys.map(({ name }, at) => h('option', { value: at }, name)),
    );
    return h(Fragment, null, keys.length > 0 && list, h(Button, props));
  };
