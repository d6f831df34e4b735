import { z } from 'zod';
import { isProblem } from '../../../platform/problems/problem';
import { inChat } from '../../../rules/kernel/chat';
import type { CombatantView, EncounterView } from '../../encounters/encounter.view';
import type { MinimalPageView } from '../../minimal/minimal.view';
import { shortEncounter } from '../../minimal/shorten-fight';
import { FIGHT_ACTIONS, FIGHT_RULINGS, commandNames } from './commands';
import {
  bodyOf,
  encounterField,
  fightPath,
  flagField,
  modifiersField,
  moreFields,
  namesField,
  numberField,
  textField,
} from './fields';
import type { Relay } from './relay';
import { asLines, tellAnswer, tellNext, tellNow } from './tell';
import { defineTool } from './tool';

/** A fight of hundreds offers thousands of moves, and any of them can also be sent by name. */
const MAX_MOVES = 100;

export const showFightTool = defineTool({
  name: 'show_fight',
  title: 'Show the fight',
  description: 'Whose turn it is, who is asked what, and each combatant in turn order.',
  access: 'member',
  effect: 'reads',
  input: z.strictObject({
    moves: textField(
      'Also lists what you may do now, with ids for fight_action do: "all", or a word to search for',
    ),
    encounter: encounterField,
  }),
  async run({ moves, encounter }, relay) {
    try {
      const path = fightPath(encounter);
      return tellStanding(await relay.send<EncounterView>('encounter', { path, full: true }), moves);
    } catch (error) {
      if (isProblem(error) && error.code === 'several-encounters') return tellUnfinished(relay);
      throw error;
    }
  },
});

function tellStanding(fight: EncounterView, moves: string | undefined): string {
  const places = new Map(fight.order.map((id, at) => [id, at]));
  const placeOf = ({ id }: CombatantView): number => places.get(id) ?? places.size;
  const inOrder = fight.combatants.toSorted((one, other) => placeOf(one) - placeOf(other));
  return asLines(
    tellNow(fight, tellNext(shortEncounter(fight))),
    ...inOrder.map(tellCombatant),
    moves !== undefined && tellMoves(fight, moves),
  );
}

function tellCombatant({
  name,
  side,
  health,
  weapon,
  effects,
  defenses,
  secret,
  unseen,
}: CombatantView): string {
  const states = [
    health?.wound,
    typeof health?.hitPoints === 'number' && `${health.hitPoints}/${health.maxHitPoints} points`,
    ...(health?.conditions ?? []).map((condition) => condition.name),
    ...(effects ?? []).map((effect) => `“${effect.name}”`),
    ...defenses,
    weapon && `holds ${weapon}`,
    secret && 'secret dice',
    unseen && 'unseen by the players',
  ];
  return `- ${inChat(name)} (${inChat(side)}): ${inChat([...new Set(states)].filter(Boolean).join(', '))}`;
}

function tellMoves({ available }: EncounterView, search: string): string {
  const wanted = search.trim().toLowerCase();
  const found = available.filter(({ text }) => wanted === 'all' || text.toLowerCase().includes(wanted));
  return asLines(
    found.length === 0 ? 'You have no such moves now.' : 'Moves:',
    ...found.slice(0, MAX_MOVES).map(({ id, text }) => `${id} ${text}`),
    found.length > MAX_MOVES && `There are ${found.length - MAX_MOVES} more. Search for a word.`,
  );
}

async function tellUnfinished(relay: Relay): Promise<string> {
  const lines = ['Several fights are unfinished. Pass one’s id as "encounter".'];
  for (const status of ['running', 'preparing']) {
    const { items } = await relay.send<MinimalPageView>('encounters', { input: { status } });
    lines.push(...items.map(({ id, text }) => `${id}: ${text}`));
  }
  return asLines(...lines);
}

export const runFightTool = defineTool({
  name: 'run_fight',
  title: 'Set up, start, correct or end a fight',
  description:
    'The game master’s commands. set-up takes `name` and `combatants`; then start rolls initiative. undo takes back the fight’s last command. end is final, and a fight never ends by itself. With `fields`: start {order, surprised}; join {character, count, side}; leave {combatant}; adjust {combatant, reason, wound, hitPoints, unseen}; harm-several {targets: [{combatant}], damage: {dice}, rounds}; end {removeCopies}.',
  access: 'gm',
  effect: 'overrules',
  input: z.looseObject({
    command: z.enum(commandNames(FIGHT_RULINGS)),
    name: textField(),
    combatants: z
      .array(
        z.looseObject({
          character: textField(),
          count: numberField('Numbered copies of a foe'),
          side: textField(),
          secret: flagField('Hides its dice'),
          unseen: flagField('Hides that it exists'),
        }),
      )
      .optional(),
    prompts: textField('For set-up: "never" declines every defense and point, and so never pauses'),
    fields: moreFields(),
    encounter: encounterField,
  }),
  async run({ command, encounter, ...rest }, relay) {
    const input = bodyOf(rest);
    const id = FIGHT_RULINGS[command];
    if (command !== 'set-up') return tellAnswer(await relay.send(id, { path: fightPath(encounter), input }));
    const made = await relay.send(id, { input: { ...input, encounter } });
    return asLines(tellAnswer(made), `Its id is ${made.id}.`);
  },
});

export const attackTool = defineTool({
  name: 'attack',
  title: 'Attack',
  description:
    'The combatant whose turn it is attacks, from the roll to the wound. The fight may pause with a question for a player. The turn goes on until fight_action end-turn.',
  access: 'player',
  effect: 'plays',
  input: z.looseObject({
    target: textField(),
    attacker: textField('Refused if it is not their turn'),
    weapon: textField('By default the one in hand'),
    distance: numberField(),
    cover: numberField('A percentage'),
    defense: textField('The target’s, if you command it: dodge, parry or none'),
    options: namesField('Such as knockout'),
    modifiers: modifiersField,
    characterPoints: numberField(),
    fatePoint: flagField(),
    fields: moreFields(),
    encounter: encounterField,
  }),
  run: async ({ encounter, ...rest }, relay) =>
    tellAnswer(await relay.send('attack', { path: fightPath(encounter), input: bodyOf(rest) })),
});

export const fightActionTool = defineTool({
  name: 'fight_action',
  title: 'Answer a question, end the turn or take another action',
  description:
    'respond answers the fight’s question with `choice`: ask the player whose choice it is. end-turn passes the turn. do sends a `move` from show_fight. With `fields`: declare {actions}, before the first of several; defend {defense}; move {distance or pace}; act {trait, difficulty} for a check, or {action: aim, stand, switch, pick-up or other, target, weapon}; delay {trigger}.',
  access: 'player',
  effect: 'plays',
  input: z.looseObject({
    command: z.enum(commandNames(FIGHT_ACTIONS)),
    choice: textField(),
    move: textField(),
    fields: moreFields(),
    encounter: encounterField,
  }),
  run: async ({ command, encounter, ...rest }, relay) =>
    tellAnswer(await relay.send(FIGHT_ACTIONS[command], { path: fightPath(encounter), input: bodyOf(rest) })),
});
