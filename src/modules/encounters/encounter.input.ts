import { applyDecorators, type Type } from '@nestjs/common';
import { InputType } from '@nestjs/graphql';
import { ValidateBy } from 'class-validator';
import { type Metadata, MetadataInput } from '../../platform/metadata/metadata.field';
import { PageParams } from '../../platform/http/pagination';
import { EnteringInput } from '../../platform/rolling.input';
import { Flag, Input, Int, Json, Name, Nested, OneOf, Params, Text } from '../../platform/shapes';
import {
  PARTY,
  PROMPT_MODES,
  type PromptMode,
  type Status,
  STATUSES,
} from '../../rules/combat/state/encounter';
import { ALL_STATIONS, type CrewStation, type Station, STATIONS } from '../../rules/combat/state/seat';
import { LIMITS } from '../../rules/kernel/limits';
import { MAX_CONDITIONS } from '../../rules/sheets/creation/revise-health';
import { ConditionInput } from '../characters/character.input';
import { ModifierInput } from '../dice/roll.input';
import { CombatantInput, MAX_ACTIONS, MAX_MODIFIERS } from './command.input';

const optional = { optional: true };
const everyone = { list: LIMITS.combatants, optional: true };

const CHARACTER = 'A character’s id, name or external id.';
const SIDE = 'Any name. By default `party` for a player character, and otherwise `enemies`.';
const COUNT =
  'With 2 or more, that many numbered copies of a non-player character join in its place. Each is a character of its own, and starts unhurt.';
const SECRET = 'Hides its dice from the players.';
const PROMPTS =
  'Whether its choices pause the fight, or are all declined. By default as the encounter says, or else `ask` for a player’s character.';
const counts = { min: 1, max: LIMITS.combatants, optional: true };

const UNSEEN =
  'Keeps the players from learning that it exists, until it meets someone who is seen. It is not for a character that has a player.';

const InitiativeModifiers = (): PropertyDecorator =>
  Nested(() => ModifierInput, 'What goes on each of its rolls of initiative in this fight.', {
    list: MAX_MODIFIERS,
    optional: true,
  });

@Input('CrewInput')
export class CrewInput {
  @Text('A character, or a vehicle that is carried. It joins too, unless it is in the encounter already.')
  character!: string;
  @OneOf(STATIONS, 'By default `passenger`.', optional) station?: CrewStation;
}

function withEntrantFields<Base extends Type<object>>(base: Base) {
  @InputType({ isAbstract: true })
  class EntrantFields extends base {
    @Text(CHARACTER, optional) character?: string;
    @Text('The character that it rides, which joins too.', optional) mount?: string;
    @Text('In place of `character`: a vehicle’s id, name or external id.', optional) vehicle?: string;
    @Nested(() => CrewInput, 'Who is aboard the vehicle. Each copy of it gets copies of them.', everyone)
    crew?: CrewInput[];
    @Text('The animals that draw the vehicle.', everyone) team?: string[];
    @Name('The speed that the vehicle comes in at; `stopped` by default.', optional) speed?: string;
    @Name(SIDE, optional) side?: string;
    @Int(COUNT, counts) count?: number;
    @Flag('Makes a numbered copy even where `count` is 1.', optional) copy?: boolean;
    @Flag('Gives its copies one initiative, which later such copies share.', optional) together?: boolean;
    @Flag(SECRET, optional) secret?: boolean;
    @Flag(UNSEEN, optional) unseen?: boolean;
    @OneOf(PROMPT_MODES, PROMPTS, optional) prompts?: PromptMode;
    @InitiativeModifiers() initiativeModifiers?: ModifierInput[];
  }
  return EntrantFields;
}

@Input('EntrantInput')
export class EntrantInput extends withEntrantFields(Object) {}

@Input('JoinInput')
export class JoinInput extends withEntrantFields(EnteringInput) {}

@Input('EncounterChangesInput')
export class EncounterChangesInput {
  @Name('What to call it.', optional) name?: string;
  @Flag('Keeps it from everyone but the game master until it starts.', optional) draft?: boolean;
  @Flag(
    'Pauses the fight at a wild 1, for the game master to rule on. That covers attacks, dodges, damage, ' +
      'resistance and checks, but not initiative, contests or the dice of `harm`.',
    optional,
  )
  askWildOnes?: boolean;
  @MetadataInput() metadata?: Metadata | null;
}

const REMOVE_COPIES =
  'Deletes the copies that were made for it, unless a player or another unfinished encounter has them.';

@Input('EndInput')
export class EndInput {
  @Flag(REMOVE_COPIES, optional) removeCopies?: boolean;
}

@Params()
export class DeleteEncounterParams {
  @Flag(REMOVE_COPIES, optional) removeCopies?: boolean;
}

@Input('NewEncounterInput')
export class NewEncounterInput extends EncounterChangesInput {
  @OneOf(PROMPT_MODES, 'For every combatant that has no `prompts` of its own.', optional)
  prompts?: PromptMode;
  @Nested(() => EntrantInput, 'Who is in it. More may join later.', everyone) combatants?: EntrantInput[];
}

const isName = (value: unknown): boolean => typeof value === 'string' && value.length <= LIMITS.nameLength;

const isSurprise = (value: unknown): boolean =>
  typeof value === 'boolean' ||
  (Array.isArray(value) ? value.length <= LIMITS.combatants && value.every(isName) : isName(value));

export const Surprised = (): PropertyDecorator =>
  applyDecorators(
    Json('Who is caught off guard: a side, a combatant, a list of them, or `true` for the party.', {
      anyValue: true,
      optional: true,
    }),
    ValidateBy(
      { name: 'isSurprise', validator: { validate: isSurprise } },
      { message: 'must be true, a name or a list of names' },
    ),
  );

export const surprisedNames = (surprised: boolean | string | string[]): string[] =>
  typeof surprised === 'boolean' ? (surprised ? [PARTY] : []) : [surprised].flat();

@Input('StartInput')
export class StartInput extends EnteringInput {
  @Name(
    'Replaces initiative, gives the seating around a table, or in a free order says who begins.',
    everyone,
  )
  order?: string[];

  @Surprised() surprised?: boolean | string | string[];
}

@Input('AdjustInput', 'Give a reason, and whatever is to be set.')
export class AdjustInput extends CombatantInput {
  @Text('Why, for the record.') reason!: string;
  @Name('A wound level.', optional) wound?: string;
  @Int('The hit points or Body Points left.', { min: 0, optional: true }) hitPoints?: number;
  @Nested(() => ConditionInput, 'Replaces all its conditions.', { list: MAX_CONDITIONS, optional: true })
  conditions?: ConditionInput[];

  @Int('The death rolls survived so far.', { min: 0, optional: true }) deathRolls?: number;
  @Json(
    'The points held, by kind, such as `{"character": 3}`. A house-ruled kind may stand beside these, or under `other`.',
    optional,
  )
  points?: Record<string, unknown>;
  @Name('Its side.', optional) side?: string;
  @Flag(SECRET, optional) secret?: boolean;
  @Flag(UNSEEN, optional) unseen?: boolean;
  @InitiativeModifiers() initiativeModifiers?: ModifierInput[];
  @OneOf(PROMPT_MODES, 'Whether its choices pause the fight.', optional) prompts?: PromptMode;
  @Int('The actions left in its turn.', { min: 0, max: MAX_ACTIONS, optional: true }) actionsLeft?: number;
  @Flag('Gives it the turn, or with `false` ends its turn.', optional) active?: boolean;
  @Name('A new order of turns for everyone.', everyone) order?: string[];
  @Name('Puts it in a vehicle or on a mount, or with null on its own feet.', {
    optional: true,
    nullable: true,
  })
  aboard?: string | null;
  @OneOf(ALL_STATIONS, 'Its place there. By default `passenger`, or `rider` on a mount.', optional)
  station?: Station;
  @Name('A vehicle’s speed.', optional) speed?: string;
  @Flag('Whether a vehicle is under control. True also calms a mount.', optional) inControl?: boolean;
}

@Params()
export class EncountersParams extends PageParams {
  @OneOf(STATUSES, 'Only those with this status.', optional) status?: Status;
}
