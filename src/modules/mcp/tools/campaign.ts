import { z } from 'zod';
import { badField } from '../../../platform/problems/problem';
import type { MinimalPageView, MinimalView } from '../../minimal/minimal.view';
import { flagField, moreFields, namesField, numberField, textField } from './fields';
import { asLines, tellAnswer, tellMore } from './tell';
import { defineTool } from './tool';

const DEFAULT_ENTRIES = 10;

export const recentLogTool = defineTool({
  name: 'recent_log',
  title: 'Read the recent log',
  description:
    'What happened last, with what others have done since you looked. The newest entry is at the end.',
  access: 'member',
  effect: 'reads',
  input: z.strictObject({
    limit: numberField(`${DEFAULT_ENTRIES} by default`),
    member: textField('Only what this member did'),
    cursor: textField(),
  }),
  async run({ limit = DEFAULT_ENTRIES, ...filter }, relay) {
    const page = await relay.send<MinimalPageView>('logEntries', {
      input: { ...filter, limit, order: 'newest' },
    });
    return asLines(tellMore(page), ...page.items.toReversed().map(tellLogLine)) || 'Nothing has happened.';
  },
});

const tellLogLine = (entry: MinimalView): string =>
  `${entry.index}${entry.undone ? ' (undone)' : ''}: ${tellAnswer(entry)}`;

export const passTimeTool = defineTool({
  name: 'pass_time',
  title: 'Pass time',
  description: 'For the whole party, between fights. Wounds mend, points come back and effects wear off.',
  access: 'gm',
  effect: 'plays',
  input: z.looseObject({
    minutes: numberField(),
    hours: numberField(),
    days: numberField(),
    weeks: numberField(),
    activity: textField('Such as rest or active'),
  }),
  async run(input, relay) {
    const passed = await relay.send('passTime', { input });
    return asLines(
      tellAnswer(passed),
      Boolean(passed.behind) && `Characters whose rolls wait until time next passes: ${passed.behind}.`,
    );
  },
});

export const awardTool = defineTool({
  name: 'award',
  title: 'Award points or cash',
  description:
    'To one `character`. Or, with `endAdventure`, to the whole party or to `characters`, which also renews what is usable once an adventure.',
  access: 'gm',
  effect: 'plays',
  input: z.looseObject({
    character: textField(),
    points: moreFields('By kind, such as {"character": 5, "fate": 1}'),
    cash: numberField(),
    reason: textField('With `character`'),
    endAdventure: flagField(),
    characters: namesField(),
  }),
  async run({ endAdventure, ...input }, relay) {
    if (endAdventure) return tellAnswer(await relay.send('endAdventure', { input }));
    const { character, ...award } = input;
    if (character === undefined)
      throw badField('invalid-request', '/character', 'Give one "character", or "endAdventure": true.');
    return tellAnswer(await relay.send('awardPoints', { path: [character], input: award }));
  },
});
