import {
  applyDecorators,
  Param,
  UseInterceptors,
  type CallHandler,
  type ExecutionContext,
} from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { tap } from 'rxjs';
import { idInPath, setEtag } from '../../platform/http/etag';
import { Operation, type OperationSpec } from '../../platform/http/operation';
import type { CommandName } from '../../rules/combat/commands';
import { CommandResultView, type EncounterView } from './encounter.view';
import { COMMAND_EXAMPLES } from './examples';

export const section = 'Encounters';
export const params = {
  id: [
    'The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.',
    'current',
  ],
} as const;

export const Id = (): ParameterDecorator => Param('id');

/** Gives an answer the `ETag` of the encounter that it is, or holds. */
export const Tagged = (): MethodDecorator =>
  UseInterceptors({
    intercept: (context: ExecutionContext, next: CallHandler<CommandResultView | EncounterView>) =>
      next.handle().pipe(
        tap((view) => {
          const reply = context.switchToHttp().getResponse<FastifyReply>();
          setEtag(reply, 'encounter' in view ? view.encounter : view, idInPath(reply));
        }),
      ),
  });

const ROUTES = {
  start: {
    id: 'startEncounter',
    access: 'gm',
    summary: 'Start the fight',
    description: 'Rolls initiative where the game has it, and begins the first turn.',
  },
  declare: {
    id: 'declare',
    access: 'player',
    summary: 'Declare this turn’s actions',
    description: 'One is assumed. Declare more before taking the first.',
  },
  attack: {
    id: 'attack',
    access: 'player',
    summary: 'Attack',
    description: 'Runs from the defense to the wound, pausing in `pending` wherever someone has a choice.',
  },
  combine: {
    id: 'combineAttacks',
    access: 'player',
    summary: 'Lead a combined attack',
    description:
      'If the leader’s roll succeeds, all attack at once, and the target resists the sum of the damage.',
  },
  cast: {
    id: 'cast',
    access: 'player',
    summary: 'Cast a power',
    description:
      'Casting and aiming are one action. The purposes are `spell`, then those of an attack or a treatment.',
  },
  defend: {
    id: 'defend',
    access: 'player',
    summary: 'Defend until your next turn',
    description: 'To defend out of turn, answer `pending` when attacked.',
  },
  move: { id: 'move', access: 'player', summary: 'Move' },
  drive: {
    id: 'drive',
    access: 'player',
    summary: 'Drive a vehicle, or try a stunt',
    description:
      'It is also how a pilot fights a tractor beam or stops a runaway team, and how a rider masters a mount.',
  },
  ram: {
    id: 'ram',
    access: 'player',
    summary: 'Ram with a vehicle',
    description: 'On a hit, both take the damage.',
  },
  shields: {
    id: 'setShields',
    access: 'player',
    summary: 'Split a ship’s shields among its quarters, or restart them',
  },
  chase: {
    id: 'chase',
    access: 'player',
    summary: 'Pursue or flee, in a vehicle, on a mount or on foot',
    description:
      'Both sides roll, and the winner moves the range by one band. Past `short` is caught, and past `long` has escaped.',
  },
  board: { id: 'board', access: 'player', summary: 'Board a vehicle, change station or mount an animal' },
  disembark: {
    id: 'disembark',
    access: 'player',
    summary: 'Get out of a vehicle, or off a mount',
    description: 'From a moving vehicle it is a jump, which may hurt.',
  },
  reload: { id: 'reload', access: 'player', summary: 'Spend an action loading a weapon' },
  act: {
    id: 'act',
    access: 'player',
    summary: 'Use a skill, improvise a spell, heal, wrestle, aim, break a thing or handle a weapon',
  },
  delay: { id: 'delay', access: 'player', summary: 'Hold an action for a trigger' },
  trigger: {
    id: 'trigger',
    access: 'player',
    summary: 'Take a held action',
    description:
      'The holder is `active` until it has taken its one action, or sends `end-turn`. It may cut into an attack that is `pending`.',
  },
  respond: { id: 'respond', access: 'player', summary: 'Answer the pending decision' },
  'end-turn': { id: 'endTurn', access: 'player', summary: 'End the turn' },
  spend: {
    id: 'spendInFight',
    access: 'player',
    summary: 'Spend points on the story, on initiative or on a whole round',
    description: 'It takes no action, and need not wait for a turn.',
  },
  harm: {
    id: 'harm',
    access: 'gm',
    summary: 'Deal damage that needs no roll to hit',
    description: 'A fall, a fire, poison or a stray grenade, once or in each round.',
  },
  join: { id: 'joinEncounter', access: 'gm', summary: 'Add a combatant' },
  leave: { id: 'leaveEncounter', access: 'gm', summary: 'Remove a combatant' },
  adjust: { id: 'adjust', access: 'gm', summary: 'Overrule the rules, on the record' },
  undo: {
    id: 'undo',
    access: 'gm',
    summary: 'Take back the last command',
    description: 'Its responses go with it. The dice stay in the log, and the next roll is fresh.',
  },
  end: {
    id: 'endEncounter',
    access: 'gm',
    summary: 'End the encounter',
    description: 'Stuns wear off and the dying die. A knockout runs on. It cannot be undone.',
    optionalBody: true,
  },
} as const satisfies Record<
  CommandName,
  Pick<OperationSpec, 'id' | 'access' | 'summary' | 'description' | 'optionalBody'>
>;

/** A method for every command. The controller and the resolver implement this, so neither can leave one out. */
export type CommandMethods = Record<
  (typeof ROUTES)[CommandName]['id'],
  (...args: never[]) => Promise<CommandResultView>
>;

/** The route of one of an encounter's commands. */
export function Command(name: CommandName): MethodDecorator {
  const examples: Partial<Record<string, OperationSpec['examples']>> = COMMAND_EXAMPLES;
  return applyDecorators(
    Operation({
      ...ROUTES[name],
      route: `POST /v1/encounters/{id}/${name}`,
      section,
      params,
      answers: CommandResultView,
      versioned: true,
      examples: examples[name],
    }),
    Tagged(),
  );
}
