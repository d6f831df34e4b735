import { z } from 'zod';
import { badField } from '../../../platform/problems/problem';
import {
  bodyOf,
  difficultyField,
  fightPath,
  flagField,
  modifiersField,
  moreFields,
  namesField,
  numberField,
  textField,
} from './fields';
import { tellAnswer } from './tell';
import { defineTool } from './tool';

export const rollTool = defineTool({
  name: 'roll',
  title: 'Roll dice or a check',
  description:
    'Give `dice`, or a `trait` with `character` or `characters`, which counts wounds, effects and gear. With `difficulty` it is a check, and with `opponent` a contest. In a fight, a check that takes an action is fight_action act.',
  access: 'player',
  effect: 'plays',
  input: z.looseObject({
    dice: textField('Such as 4D+2'),
    character: textField(),
    characters: namesField('A group, each of whom rolls'),
    trait: textField('A skill or an attribute'),
    difficulty: difficultyField,
    opponent: z.looseObject({ character: textField(), trait: textField(), dice: textField() }).optional(),
    modifiers: modifiersField,
    characterPoints: numberField(),
    fatePoint: flagField(),
    label: textField('What it is for'),
    visibility: textField('public, private, or blind for the game master alone'),
    fields: moreFields(),
  }),
  async run({ opponent, ...rest }, relay) {
    const input = bodyOf(rest);
    if (opponent) {
      const { visibility, label, seed, clientSeed, entered, ...first } = input;
      const contest = { visibility, label, seed, clientSeed, entered, first, second: opponent };
      return tellAnswer(await relay.send('contest', { input: contest }));
    }
    const { character, ...check } = input;
    if (typeof character === 'string')
      return tellAnswer(await relay.send('checkCharacter', { path: [character], input: check }));
    if ('characters' in input) return tellAnswer(await relay.send('groupCheck', { input }));
    if (!('dice' in input))
      throw badField(
        'invalid-request',
        '/dice',
        'Give "dice", or a "trait" with "character" or "characters".',
      );
    return tellAnswer(await relay.send('difficulty' in input ? 'check' : 'roll', { input }));
  },
});

export const oddsTool = defineTool({
  name: 'odds',
  title: 'Give exact odds',
  description:
    'Rolls nothing. For a check give `dice`, or `character` and `trait`, with `difficulty`. For an attack in the fight give `target`.',
  access: 'member',
  effect: 'reads',
  input: z.looseObject({
    dice: textField(),
    character: textField(),
    trait: textField(),
    difficulty: difficultyField,
    target: textField(),
    attacker: textField(),
    weapon: textField(),
    characterPoints: numberField(),
    encounter: textField(),
    fields: moreFields('More fields of roll or attack'),
  }),
  async run({ encounter, ...rest }, relay) {
    const input = bodyOf(rest);
    return tellAnswer(
      await ('target' in input
        ? relay.send('attackOdds', { path: fightPath(encounter), input })
        : relay.send('odds', { input })),
    );
  },
});
