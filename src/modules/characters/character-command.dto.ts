import { InputType } from '@nestjs/graphql';
import { EnteringInput } from '../../platform/rolling.input';
import {
  Decimal,
  DifficultyField,
  Flag,
  Input,
  Int,
  Name,
  Nested,
  OneOf,
  Text,
  View,
} from '../../platform/shapes';
import { REST_LENGTHS } from '../../rules/commands/character/rest';
import { VISIBILITIES, type Visibility } from '../../rules/kernel/log';
import { AmountInput, Audience, FacesField, UsingField, withRollOptions } from '../dice/roll.input';
import { ChatLinesView, DegreeField, RollView } from '../dice/roll.view';
import { PointsInput } from './character.input';
import { CharacterView } from './character.view';
import { ArmorField, HazardField, HeightField } from './hazard.fields';
import {
  AttributeField,
  BasedOnField,
  HelperInput,
  HelpersField,
  ResistingInput,
  SituationsField,
} from './task.input';
import { TraitName } from './trait-fields';

const optional = { optional: true };
const nullable = { nullable: true };
const time = { min: 0, max: 10_000, optional: true };

export const Reason = (description: string): PropertyDecorator =>
  Text(description, { min: 0, max: 1000, optional: true });

export const NotesField = (): PropertyDecorator =>
  Text('What became of real dice that were not used. Empty while the result is hidden.', { list: true });

@Input('CharacterCheckInput')
export class CharacterCheckInput extends withRollOptions(EnteringInput) {
  @TraitName('An attribute, a skill, or a specialization such as `firearms: pistols`.') trait!: string;
  @AttributeField() attribute?: string;
  @BasedOnField() basedOn?: string;
  @DifficultyField('A number, or a name on the ladder. Without one it is a plain roll.', optional)
  difficulty?: number | string;
  @Nested(() => ResistingInput, 'Someone who resists without rolling.', optional) against?: ResistingInput;
  @SituationsField('rushing-half') situations?: string[];
  @HelpersField() helpers?: HelperInput[];
  @Flag('Spends luck to succeed without rolling.', optional) luck?: boolean;
  @Flag('Spends the magic that a spell costs, whether or not it works.', optional) spell?: boolean;
  @UsingField() using?: string[];
  @FacesField() faces?: number[];
  @Audience() visibility?: Visibility;
}

@Input('CharacterDamageInput')
export class CharacterDamageInput extends EnteringInput {
  @Nested(() => AmountInput, 'The blow.', optional) damage?: AmountInput;
  @HazardField() hazard?: string;
  @HeightField() distance?: number;
  @ArmorField() armor?: boolean;
  @Nested(() => AmountInput, 'In place of the sheet’s toughness and armor. For the game master.', optional)
  resistance?: AmountInput;
  @Flag('Whether it comes from a stun weapon.', optional) stun?: boolean;
  @Flag('Whether armor resists it with its energy value.', optional) energy?: boolean;
  @Int('Points spent on one more die each for the resistance roll.', { min: 0, max: 100, optional: true })
  characterPoints?: number;
  @Flag('Spends the point that doubles the toughness in the resistance roll.', optional) fatePoint?: boolean;
  @Flag('Spends luck to soften the hit, if it is hard enough to need it.', optional) luck?: boolean;
  @OneOf(VISIBILITIES, 'Who sees it. By default `private`, unless the sheet is open.', optional)
  visibility?: Visibility;
}

@Input('HealInput', 'Either a healer rolls, or the game master gives the result as `wound` or `hitPoints`.')
export class HealInput extends withRollOptions(EnteringInput) {
  @Text('The character who gives the treatment; the patient itself by default.', optional) healer?: string;
  @TraitName(
    'In place of the usual healing skill. Only the game master may name a trait that does not heal.',
    optional,
  )
  trait?: string;
  @DifficultyField(
    'In place of the wound’s own, for the game master; or that of casting a healing spell, which is otherwise not rolled.',
    optional,
  )
  difficulty?: number | string;
  @Flag('Spends luck to succeed without rolling.', optional) luck?: boolean;
  @UsingField() using?: string[];
  @FacesField() faces?: number[];
  @Name('The level to heal to, without a roll.', optional) wound?: string;
  @Int('The hit points or Body Points to give back, without a roll.', { min: 1, optional: true })
  hitPoints?: number;
}

@InputType({ isAbstract: true })
export class DurationInput extends EnteringInput {
  @Decimal('Weeks.', time) weeks?: number;
  @Decimal('Days.', time) days?: number;
  @Decimal('Hours.', time) hours?: number;
  @Decimal('Minutes.', { min: 0, optional: true }) minutes?: number;
  @Name(
    'How it is spent: one of the ruleset’s `healing.activities`, such as `rest` or `active`. By default recovery is rolled unchanged.',
    optional,
  )
  activity?: string;
}

@Input('RestInput', 'How long the rest was. The units add up.')
export class RestInput extends DurationInput {
  @OneOf(REST_LENGTHS, 'In place of the units, in a game that has such rests.', optional)
  length?: (typeof REST_LENGTHS)[number];
}

@Input('SpendInput')
export class SpendInput {
  @Nested(() => PointsInput, 'What to spend.') points!: PointsInput;
  @Reason('What it buys, such as a change to the story.') reason?: string;
}

@Input('EquipInput')
export class EquipInput {
  @Text('The name or the id of an item on the sheet.') gear!: string;
  @Flag('False puts it away. True by default.', optional) equipped?: boolean;
  @Flag('An equipped weapon goes into the hand, unless this is false.', optional) inHand?: boolean;
}

@View('CharacterDeed', 'What a request did to a character.')
export class CharacterCommandView extends ChatLinesView {
  @Nested(() => CharacterView, 'The sheet afterwards; null for a healer who may not read it.', nullable)
  character!: CharacterView | null;
  @Nested(() => RollView, 'What was rolled, in order.', { list: true }) rolls!: RollView[];
  @NotesField() notes!: readonly string[];
}

@View(
  'CharacterCheck',
  'A roll from a sheet. The outcome is null while it is hidden, and without a difficulty.',
)
export class CharacterCheckView extends ChatLinesView {
  @Nested(() => RollView, 'Null when luck bought the success.', nullable) roll!: RollView | null;
  @Int('The number to reach.', nullable) difficulty!: number | null;
  @Flag('Whether it succeeded.', nullable) success!: boolean | null;
  @Int('The total less the difficulty.', nullable) margin!: number | null;
  @DegreeField() degree!: string | null;
  @Nested(() => RollView, 'The rolls of helpers and related skills.', { list: true }) help!: RollView[];
  @NotesField() notes!: readonly string[];
  @Flag('Whether the result is kept from this viewer.') hidden!: boolean;
  @Nested(() => CharacterView, 'The sheet afterwards.') character!: CharacterView;
}

@View('CharacterDamage', 'What a blow did to a character. Its numbers are null while it is hidden.')
export class CharacterDamageView extends CharacterCommandView {
  @Int('The damage less the resistance.', nullable) margin!: number | null;
  @Text('The wound level of this blow alone.', nullable) severity!: string | null;
  @Text('The wound level afterwards.') wound!: string;
  @Int('Only with hit points or Body Points.', nullable) hitPointsLost!: number | null;
}

@View('Healing')
export class HealingView extends CharacterCommandView {
  @Flag('Whether the treatment worked.') success!: boolean;
}
