/* global document, window */
import { ChartOrBody, withCampaignsGame } from './chart.mjs';
import { AskingExecute } from './deleting.mjs';
import { EarlierKeys, forgetKeys, keepKeys, MaskedCurl, withFoundingKey } from './keys.mjs';
import { followAnswer, withTourIds } from './progress.mjs';
import { atOwnOrigin, withMendedImport } from './requests.mjs';
import { FilledParameter, followLinks, GuidedAnswer } from './steps.mjs';

/** Each takes a request that is about to be sent, and gives the one to send. */
const CHANGES = [atOwnOrigin, withMendedImport, withFoundingKey, withTourIds, withCampaignsGame];

window.addEventListener('load', () => {
  window.ui.getConfigs().requestInterceptor = async (request) => {
    for (const change of CHANGES) Object.assign(request, await change(request, window.ui));
    return request;
  };
});

function plugin() {
  return {
    wrapComponents: {
      authorizeBtn: EarlierKeys,
      curl: MaskedCurl,
      execute: AskingExecute,
      liveResponse: GuidedAnswer,
      parameterRow: FilledParameter,
      responseBody: ChartOrBody,
    },
    statePlugins: {
      auth: { wrapActions: { logout: (logout) => (names) => (forgetKeys(), logout(names)) } },
      spec: { wrapActions: { setResponse: noteAnswers } },
    },
  };
}

const noteAnswers = (setResponse, system) => (path, method, response) => {
  if (response.ok) {
    const operation = system.specSelectors.specJson().getIn(['paths', path, method, 'operationId']);
    const answer = { operation, body: response.body };
    const sentWith = system.specSelectors.mutatedRequestFor(path, method).toJS().headers.Authorization;
    keepKeys(system, answer, sentWith);
    followAnswer(system, answer);
  }
  return setResponse(path, method, response);
};

// Swagger UI starts when the page has loaded, with the plugins on this list.
window.SwaggerUIStandalonePreset.push(plugin);
followLinks();

// Its page has no viewport, so a phone would draw it at a desktop's width.
document.head.append(
  Object.assign(document.createElement('meta'), {
    name: 'viewport',
    content: 'width=device-width, initial-scale=1',
  }),
);

const back = Object.assign(document.createElement('button'), {
  className: 'back-to-tour',
  textContent: '↑ Tour',
});
back.addEventListener('click', () => window.scrollTo(0, 0));
window.addEventListener('scroll', () => (back.hidden = window.scrollY < window.innerHeight / 2));
back.hidden = true;
document.body.append(back);
