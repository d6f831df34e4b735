import { z } from 'zod';
import { isProblem } from '../../../platform/problems/problem';
import type { MinimalView } from '../../minimal/minimal.view';
import {
  bodyOf,
  difficultyField,
  encounterField,
  fightPath,
  flagField,
  moreFields,
  namesField,
  numberField,
  textField,
} from './fields';
import { tellAnswer } from './tell';
import { defineTool } from './tool';

/** A sheet's own route refuses a character who is in a fight, and changes nothing, so the fight's command can follow. */
async function inOrOutOfFight(
  outside: Promise<MinimalView>,
  inside: () => Promise<MinimalView>,
): Promise<string> {
  try {
    return tellAnswer(await outside);
  } catch (error) {
    if (!isProblem(error) || error.code !== 'in-encounter') throw error;
    return tellAnswer(await inside());
  }
}

export const castTool = defineTool({
  name: 'cast',
  title: 'Cast a spell or power',
  description: 'In or out of a fight. In one it takes an action of the caster’s turn.',
  access: 'player',
  effect: 'plays',
  input: z.looseObject({
    character: z.string().describe('The caster'),
    power: z.string().describe('One on the caster’s sheet'),
    target: textField(),
    targets: namesField(),
    distance: numberField(),
    characterPoints: numberField(),
    fields: moreFields(),
    encounter: encounterField,
  }),
  run({ character, encounter, ...rest }, relay) {
    const input = bodyOf(rest);
    return inOrOutOfFight(relay.send('castPower', { path: [character], input }), () =>
      relay.send('cast', { path: fightPath(encounter), input: { ...input, combatant: character } }),
    );
  },
});

export const harmTool = defineTool({
  name: 'harm',
  title: 'Deal damage without an attack',
  description:
    'A fall, a fire or a trap, in or out of a fight. The character resists it. Give `damage` or `hazard`.',
  access: 'player',
  effect: 'plays',
  input: z.looseObject({
    character: z.string(),
    damage: z.union([z.string(), z.number()]).describe('Dice such as 5D, or a total').optional(),
    hazard: textField('One of the game’s, such as falling'),
    distance: numberField('Of a fall'),
    armor: flagField('False ignores armor'),
    stun: flagField(),
    fields: moreFields(),
    encounter: encounterField,
  }),
  run({ character, damage, encounter, ...rest }, relay) {
    const input = bodyOf({ ...rest, ...(damage !== undefined && { damage: amountOf(damage) }) });
    return inOrOutOfFight(relay.send('damageCharacter', { path: [character], input }), () =>
      relay.send('harm', {
        path: fightPath(encounter),
        input: { ...input, targets: [{ combatant: character }] },
      }),
    );
  },
});

/** A bare number is a total, even as text. */
const amountOf = (damage: string | number): object =>
  typeof damage === 'number' || /^\s*\d+\s*$/.test(damage) ? { total: Number(damage) } : { dice: damage };

export const healTool = defineTool({
  name: 'heal',
  title: 'Treat or heal a character',
  description:
    'A `healer` rolls a treatment, which in a fight takes an action. Between fights the game master may instead give `wound` or `hitPoints` without a roll; in one, use run_fight adjust.',
  access: 'player',
  effect: 'plays',
  input: z.looseObject({
    character: z.string().describe('The patient'),
    healer: textField('The patient by default'),
    difficulty: difficultyField,
    wound: textField('The level to heal to'),
    hitPoints: numberField('To give back'),
    fields: moreFields(),
    encounter: encounterField,
  }),
  async run({ character, encounter, ...rest }, relay) {
    const input = bodyOf(rest);
    const outside = relay.send('healCharacter', { path: [character], input });
    if ('wound' in input || 'hitPoints' in input) return tellAnswer(await outside);
    const { healer = character, ...treatment } = input;
    const act = { ...treatment, action: 'heal', combatant: healer, target: character };
    return inOrOutOfFight(outside, () => relay.send('act', { path: fightPath(encounter), input: act }));
  },
});
