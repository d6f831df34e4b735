/* global window */
import { keyInUse } from './keys.mjs';
import { campaignOf } from './requests.mjs';

const DELETES_A_CAMPAIGN = /^\/v1\/(campaign|campaigns\/\{\w+\})$/;

async function whichCampaign(system, { path, method }) {
  const values = system.specSelectors.parameterValues([path, method]);
  const [, parameter] = /\{(\w+)\}/.exec(path) ?? [];
  if (parameter) return `the campaign “${values.get(`path.${parameter}`) ?? ''}”`;
  const [key, named] = [keyInUse(system), values.get('header.Campaign')];
  const campaign =
    key && (await campaignOf({ Authorization: `Bearer ${key}`, ...(named && { Campaign: named }) }));
  return campaign ? `the campaign “${campaign.name}”` : 'this key’s campaign';
}

/** The question comes before the button sees its click, because from then on Swagger UI waits for an answer. */
export const AskingExecute = (Execute, system) =>
  function AskingExecute(props) {
    const { createElement: h, useRef } = system.React;
    const stage = useRef('idle');
    if (props.method !== 'delete' || !DELETES_A_CAMPAIGN.test(props.path)) return h(Execute, props);

    async function onClickCapture(event) {
      if (stage.current === 'agreed') return;
      event.stopPropagation();
      if (stage.current === 'asking') return;
      stage.current = 'asking';
      const which = await whichCampaign(system, props);
      if (window.confirm(`Delete ${which}, with its characters and its whole log? This cannot be undone.`)) {
        stage.current = 'agreed';
        event.target.click();
      }
      stage.current = 'idle';
    }
    return h('span', { style: { display: 'contents' }, onClickCapture }, h(Execute, props));
  };
