/* global document, Event, requestAnimationFrame, window */
import { beginTour, nextStep, progressOf, useProgress } from './progress.mjs';

const LINKS = '.information-container a[href^="#/"]';
const STEPS = '.information-container ol a[href^="#/"]';
const MAX_FRAMES = 600;

/** The words for a step whose link makes sense only in its sentence. */
const ALONE = {
  'the Bandit': 'Create the Bandit',
  'start it': 'Start the encounter',
  'strike back': 'The Bandit strikes back',
};

/** Another game's examples of characters begin with its id, and come in this order. */
const CHARACTER_EXAMPLES = ['A player character', 'A foe from a template'];

/** Swagger UI draws an operation only once it has resolved it, some frames after it is opened. */
async function drawn(selector) {
  for (let frame = 0; frame < MAX_FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    const found = document.querySelector(selector);
    if (found) return found;
  }
  return undefined;
}

function chooseExample(list, title, game) {
  const options = [...list.options];
  const own = options.filter(({ value }) => value.startsWith(`${game}: `));
  const option = own[CHARACTER_EXAMPLES.indexOf(title)] ?? options.find(({ value }) => value === title);
  if (!option || option.selected) return;
  list.value = option.value;
  list.dispatchEvent(new Event('change', { bubbles: true }));
}

async function open(link) {
  const { ui } = window;
  const [, section, id] = link.getAttribute('href').split('/');
  if (link.matches(STEPS)) beginTour(ui);
  ui.layoutActions.updateFilter('');
  // Of a list of 150 rows or more, Swagger UI draws only what is in view. Closing the other sections shortens it.
  for (const tag of ui.specSelectors.taggedOperations().keys())
    ui.layoutActions.show(['operations-tag', tag], tag === section);
  ui.layoutActions.show(['operations', section, id], true);

  const block = `#operations-${section}-${id}`;
  (await drawn(block))?.scrollIntoView();
  // The table of responses comes last, once the examples are there.
  await drawn(`${block} .responses-table`);
  const list = document.querySelector(`${block} .opblock-section-request-body .examples-select select`);
  if (list && link.title) chooseExample(list, link.title, progressOf(ui).game);
  // The optional headers come first, and would push the example and its button off the screen.
  const execute = await drawn(`${block} .execute`);
  document.querySelector(block)?.scrollIntoView();
  execute?.scrollIntoView({ block: 'nearest' });
  execute?.focus({ preventScroll: true });
}

/** Swagger UI opens every link of its description in a new tab. The tour's links open their operation in place. */
export function followLinks() {
  document.addEventListener('click', (event) => {
    const link = event.target.closest(LINKS);
    if (!link) return;
    event.preventDefault();
    void open(link);
  });
}

/** Puts the answer's chat line and the tour's next step above the answer to each of its steps. */
export const GuidedAnswer = (Answer, system) =>
  function GuidedAnswer(props) {
    const { createElement: h, Fragment, useEffect, useRef } = system.React;
    const { path, method, response } = props;
    const known = useProgress(system);
    const note = useRef();
    useEffect(() => void note.current?.scrollIntoView({ block: 'nearest' }), [response]);

    const steps = [...document.querySelectorAll(STEPS)];
    const id = system.specSelectors.specJson().getIn(['paths', path, method, 'operationId']);
    const isStep = steps.some((link) => link.getAttribute('href').endsWith(`/${id}`));
    const isOver = known.verified && id !== 'rollVerification';
    if (!known.touring || !isStep || isOver) return h(Answer, props);

    const next = nextStep(known);
    const onClick = () => open(steps.find((link) => link.textContent === next));
    const words = ALONE[next] ?? next.replace(/^./, (first) => first.toUpperCase());
    const guide = h(
      'div',
      { className: 'tour-note', role: 'status', ref: note },
      h('p', null, sayingOf(id, response)),
      known.verified
        ? h('p', null, h('b', null, 'That was a whole round, and the end of the tour.'))
        : h('button', { className: 'btn', onClick }, `Next: ${words}`),
    );
    return h(Fragment, null, guide, h(Answer, props));
  };

function sayingOf(operation, response) {
  const body = response.get('body');
  const field = (name) => body?.get?.(name);
  if (response.get('status') === 409) return `${field('detail')} Nothing was changed, and the tour goes on.`;
  if (response.get('error')) return field('detail') ?? 'The service did not answer. Press Execute again.';
  if (operation === 'createCampaign')
    return `“${field('name')}” is ready, and its key is now under Authorize. Save the gmKey below.`;
  return field('text');
}

/** The id that each operation was last given. */
const filledIn = new Map();

/** Fills in the last roll's id wherever one is asked for, unless something else has been typed there. */
export const FilledParameter = (Row, system) =>
  function FilledParameter(props) {
    const { createElement: h, useEffect } = system.React;
    const { rawParam, pathMethod, onChange } = props;
    const isRollId = pathMethod[0].startsWith('/v1/rolls/{id}') && rawParam.get('in') === 'path';
    const { roll } = useProgress(system);
    useEffect(() => {
      if (!isRollId || !roll) return;
      const value = system.specSelectors.parameterValues(pathMethod).get('path.id');
      if (value && value !== filledIn.get(String(pathMethod))) return;
      filledIn.set(String(pathMethod), roll);
      onChange(rawParam, roll);
    }, [roll]);
    return h(Row, props);
  };
