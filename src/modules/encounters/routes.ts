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
    description:
      'Rolls initiative where the game has it, and begins the first turn. The dead roll no initiative. ' +
      'Those whom `order` leaves out follow in the order of joining, going round from the last one named. ' +
      'If no side is called `party`, the side of the first player character is the party, and all other ' +
      'sides are its enemies.',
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
    description:
      'Runs from the defense to the wound, pausing in `pending` wherever someone has a choice. The attack ' +
      'draws its weapon, unless the game has `drawing`: then `switch` to it first. A thrown weapon lies ' +
      'dropped once the last of its `quantity` has flown, and a thrown explosive is used up. A stun ' +
      'setting is free to choose for a weapon’s first attack. After that a change is one more action, ' +
      'which the attack declares by itself if the turn has not begun. The rolls are `defense`, `attack`, ' +
      '`damage`, `block`, `resistance`, `fate`, `stun`, `consciousness` and `minutes`, in that order.',
  },
  combine: {
    id: 'combineAttacks',
    access: 'player',
    summary: 'Lead a combined attack',
    description:
      'The leader spends an action on a command roll, against the `precision` plus the `team`. On a ' +
      'success all the attackers take their turns at once, and the target resists the sum of the damage. ' +
      'On a failure they keep their turns. The sender must command them all. The round of planning ' +
      'beforehand is left to the table.',
  },
  cast: {
    id: 'cast',
    access: 'player',
    summary: 'Cast a power',
    description:
      'Casting and aiming are one action. The rolls are `spell`, then those of an attack or a treatment. ' +
      'A power with an area does 1 less damage for each unit that a target stands outside it.',
  },
  defend: {
    id: 'defend',
    access: 'player',
    summary: 'Defend until your next turn',
    description: 'To defend out of turn, answer `pending` when attacked.',
  },
  move: {
    id: 'move',
    access: 'player',
    summary: 'Move',
    description:
      'Free steps may be split over the turn. A pace that takes an action ends the turn’s movement. The ' +
      'prone can move only at the free pace, and the held not at all.',
  },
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
  reload: {
    id: 'reload',
    access: 'player',
    summary: 'Spend an action loading a weapon',
    description:
      'Where the game counts ammunition, this also fills the weapon. Each attack takes one shot, or the ' +
      'weapon’s `burst`.',
  },
  act: {
    id: 'act',
    access: 'player',
    summary: 'Use a skill, improvise a spell, heal, wrestle, aim, break a thing or handle a weapon',
    description:
      '`skill` rolls a `trait`, against any `difficulty`. `spell` does so with the casting trait, for a ' +
      'spell that is not listed, and costs magic where the game has any. `heal` treats the `target` or ' +
      'oneself, and only the game master may change its difficulty or name a trait that does not heal. ' +
      '`shove`, `grapple` and `escape` are contests: the loser of a shove is prone and that of a grapple ' +
      'is held, whoever began it, and a tie changes nothing. The classic family shoves and grabs with ' +
      'attack options instead. `aim` earns a die on the next attack for each round in a row. `switch` and ' +
      '`pick-up` take a `weapon` in hand, and `setting` sets it to stun or back. `break` rolls its damage ' +
      'against an `object`. `rally` shakes off massive damage. `stand` gets up, and `other` spends an ' +
      'action on anything else. `lie-down` takes no action, nor does `release`, which lets go of the ' +
      '`target`.',
  },
  delay: {
    id: 'delay',
    access: 'player',
    summary: 'Hold an action for a trigger',
    description: 'The action is held until the combatant’s next turn, in a game that allows it.',
  },
  trigger: {
    id: 'trigger',
    access: 'player',
    summary: 'Take a held action',
    description:
      'The holder is `active` until it has taken its one action, or gives it up with `end-turn`. It may ' +
      'cut into an attack that is `pending`, unless that involves a secret combatant. Where the game has ' +
      '`interrupts`, holders are asked after each roll to hit.',
  },
  respond: {
    id: 'respond',
    access: 'player',
    summary: 'Answer the pending decision',
    description:
      'A command’s `seed` and `entered` do not cross a pause, so send them again here. A boost makes a ' +
      'new roll that `amends` the old one. It is refused with 409 `stale-pending` if an undo has brought ' +
      'back a roll that was already amended, or if a ruling during the pause would put secret dice in the ' +
      'entry that amends a public roll. Answer `none` then. The choice `fate-point` rolls the toughness ' +
      'again and adds it to the resistance. The fight pauses for that choice alone only if the blow would ' +
      'put its holder out.',
  },
  'end-turn': {
    id: 'endTurn',
    access: 'player',
    summary: 'End the turn',
    description:
      'Running out of actions does not end a turn. When nobody can act, `active` is null, and the game ' +
      'master sends this to let a round go by.',
  },
  spend: {
    id: 'spendInFight',
    access: 'player',
    summary: 'Spend points on the story, on initiative or on a whole round',
    description:
      'It takes no action, and need not wait for a turn. Points on `initiative` are paid when that roll ' +
      'is made. A fate point on the `round` doubles all but the dice of weapons and gear. The service ' +
      'allows that once a fight, where the books say once an evening.',
  },
  harm: {
    id: 'harm',
    access: 'gm',
    summary: 'Deal damage that needs no roll to hit',
    description:
      'A fall, a fire, poison or a stray grenade. It takes no action, and works on anyone’s turn. Each ' +
      'target may spend points on its resistance, and with Body Points a fate point lets it roll ' +
      'Physique. Harm that repeats is an effect on each target, named after its `source`. Among objects, ' +
      'a stun harms only the electrical.',
  },
  join: {
    id: 'joinEncounter',
    access: 'gm',
    summary: 'Add a combatant',
    description: 'The newcomer gets a turn in this round.',
  },
  leave: {
    id: 'leaveEncounter',
    access: 'gm',
    summary: 'Remove a combatant',
    description: 'A paused attack is dropped if either party leaves.',
  },
  adjust: { id: 'adjust', access: 'gm', summary: 'Overrule the rules, on the record' },
  undo: {
    id: 'undo',
    access: 'gm',
    summary: 'Take back the last command',
    description:
      'Its responses go with it. It also takes back an effect that was given, ended or switched on, gear ' +
      'that was equipped, or a point that was spent. The dice stay in the log, and the next roll is ' +
      'fresh. If a change can no longer be reversed, as when luck has been refilled or a paused attack’s ' +
      'weapon is gone, the answer is 409 `cannot-undo`. An undo is public, unless it names someone ' +
      'unseen.',
  },
  end: {
    id: 'endEncounter',
    access: 'gm',
    summary: 'End the encounter',
    description:
      'Stuns and effects that are counted in rounds wear off, the prone get up, and the dying die. A ' +
      'knockout runs on. The campaign’s clock moves on by the rounds fought. It cannot be undone.',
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
