import { type Metadata, MetadataField } from '../../platform/metadata/metadata.field';
import { listOf } from '../../platform/http/pagination';
import { Decimal, Flag, Int, Json, Nested, OneOf, Text, View } from '../../platform/shapes';
import { PROMPT_MODES, STATUSES } from '../../rules/combat/state/encounter';
import { PROMPT_KINDS } from '../../rules/combat/state/prompt';
import { ALL_STATIONS, CHASE_RANGES } from '../../rules/combat/state/seat';
import { HealthView } from '../characters/character.view';
import { BriefEffectView } from '../characters/effect.dto';
import { ChatLinesView, RollView } from '../dice/roll.view';

const nullable = { nullable: true };
const list = { list: true };

@View('Seat', 'Where a combatant is, if not on its own feet.')
export class SeatView {
  @Text('The combatant that is its vehicle or its mount.') carrier!: string;
  @OneOf(ALL_STATIONS, 'Its place there. A `draft` animal is in harness.') station!: string;
}

@View('CrewMember')
export class CrewMemberView {
  @Text('Its id.') combatant!: string;
  @OneOf(ALL_STATIONS, 'Its place.') station!: string;
}

@View(
  'VehicleInFight',
  'How a vehicle stands in a fight. It takes no turns: its crew act for it on their own.',
)
export class VehicleInFightView {
  @Text('The id of its speed.') speed!: string;
  @Nested(() => CrewMemberView, 'Those aboard, and its team.', list) crew!: CrewMemberView[];
  @Json('How its shields are split. Null unless you may read its sheet, or play one of its crew.', nullable)
  arcs!: object | null;
}

@View('Chase')
export class ChaseView {
  @Text('The combatant that it pursues.') quarry!: string;
  @OneOf(CHASE_RANGES, 'How far behind it is. At `point-blank` it has caught up.') range!: string;
}

@View('Combatant')
export class CombatantView {
  @Text('Its id, which is also its character’s or its vehicle’s.') id!: string;
  @Text('Its character’s id. For a vehicle, that of the vehicle.') character!: string;
  @Text('Its name.') name!: string;
  @Text('Its side.') side!: string;
  @Text('The member who plays it; null for the game master’s own.', nullable) member!: string | null;
  @Flag('Whether its dice are hidden from the players.') secret!: boolean;
  @Flag('Whether the players do not know of it. Only the game master is shown such a one.') unseen!: boolean;
  @OneOf(PROMPT_MODES, 'Whether its choices pause the fight.') prompts!: string;

  @Nested(
    () => HealthView,
    'Its health now. Hit points are null on a sheet that you may not read, and all of it once the character is deleted.',
    nullable,
  )
  health!: HealthView | null;

  @Nested(() => BriefEffectView, 'The effects that it bears. Null on a sheet that you may not read.', {
    list: true,
    nullable: true,
  })
  effects!: BriefEffectView[] | null;

  @Int('Its initiative, if that was rolled and is no secret.', nullable) initiative!: number | null;
  @Flag('Whether it has had its turn this round, or is having it.') hadTurn!: boolean;
  @Int('The actions declared for its latest turn.') actions!: number;
  @Int('How many of them are left.') actionsLeft!: number;
  @Int('The defenses that it has made out of turn since then.') reactions!: number;
  @Decimal('The ground that it has covered in that turn.') moved!: number;
  @Text('The name of the weapon in its hand.', nullable) weapon!: string | null;
  @Int('The shots left in that weapon, where they are counted and you may read the sheet.', nullable)
  shotsLeft!: number | null;
  @Flag('Whether massive damage lets it only defend or move.') reeling!: boolean;
  @Text('The defenses that it keeps up.', list) defenses!: string[];
  @Text('What its held action waits for.', nullable) delayed!: string | null;
  @Text('The combatant that holds it.', nullable) heldBy!: string | null;
  @Nested(() => VehicleInFightView, 'Null for a character.', nullable) vehicle!: VehicleInFightView | null;
  @Nested(() => SeatView, 'Null on its own feet.', nullable) aboard!: SeatView | null;
  @Flag('False for a vehicle that is out of control, and for a mount that does not obey.')
  inControl!: boolean;
  @Nested(() => ChaseView, 'The chase in which it is the pursuer.', nullable) chase!: ChaseView | null;
}

@View('Pending', 'A decision that the fight waits for. Answer it with `respond`.')
export class PendingView {
  @Text('Send it as `pending`.') id!: string;
  @Text('The combatant whose choice it is.') combatant!: string;
  @Text('The member who is to answer. The game master may answer for anyone.', nullable) member!:
    string | null;
  @OneOf(PROMPT_KINDS, 'What is asked.') kind!: string;
  @Text(
    'The answers. For `defense` they are defenses; for `boost`, `character-point`, `reroll` or ' +
      '`fate-point`; for `soak`, `soak` or `hero-point`; for `interrupt`, `trigger`; for `wild-one`, ' +
      '`cancel`, `complicate` or `ignore`. Each of those may be declined with `none`. For `next` they are ' +
      'ids. Empty while a secret combatant decides, except to whoever commands it.',
    list,
  )
  options!: string[];
  @Text('The purpose of the roll that could be boosted.', nullable) purpose!: string | null;
  @Text('Whom the defense would protect, if not the combatant itself.', nullable) protects!: string | null;
  @Text('The question, for a chat window.') text!: string;
}

@View('Available', 'A command that can be sent as it is.')
export class AvailableView {
  @Text(
    'Send it as `move` to `do`. It has at most 24 characters, and is good for this version of the encounter.',
  )
  id!: string;
  @Text('The last part of its route.') command!: string;
  @Json('Its body.') body!: object;
  @Int('The actions that it takes.') actions!: number;
  @Text('What it does, as a button would put it.') text!: string;
}

@View('Encounter')
export class EncounterView {
  @Text('One line for a chat window: whose turn it is, who is asked what, and who is hurt.') text!: string;
  @Text('That line as a spectator gets it, which is safe to show to the whole table.') publicText!: string;
  @Text('Its id.') id!: string;
  @Text('Its name.') name!: string;
  @OneOf(STATUSES, 'How far along it is.') status!: string;
  @Flag('Whether it is the game master’s alone until it starts.') draft!: boolean;
  @Flag('Whether each wild 1 pauses the fight for a ruling.') askWildOnes!: boolean;
  @Int('The round, from 1; 0 before the start.') round!: number;
  @Int('The game time that the rounds before this one took.') elapsedSeconds!: number;
  @Text('The combatant who is to act. Null also while that is someone you do not know of.', nullable)
  active!: string | null;
  @Text('The combatant whose turn a held action has cut into.', nullable) interrupted!: string | null;
  @Text('The combatants by initiative or by seat.', list) order!: string[];
  @Nested(() => CombatantView, 'In the order of joining.', list) combatants!: CombatantView[];
  @Text('The sides that have someone able to act.', list) sidesStanding!: string[];
  @Nested(() => PendingView, 'The decision awaited, if any.', nullable) pending!: PendingView | null;
  @Nested(
    () => AvailableView,
    'What you may do now. Attack options are listed only against the first three foes.',
    list,
  )
  available!: AvailableView[];
  @Int('Goes up with each change.') version!: number;
  @Int('The entry that last changed it.') logIndex!: number;
  @MetadataField() metadata?: Metadata;
}

@View('CommandResult')
export class CommandResultView extends ChatLinesView {
  @Nested(() => EncounterView, 'The encounter afterwards.') encounter!: EncounterView;
  @Json(
    'What happened, in order. Each has a `type`. A number is null where it is secret, or where luck ' +
      'stood in for the roll.',
    list,
  )
  events!: object[];
  @Nested(
    () => RollView,
    'The dice, in draw order. Empty while `hidden`. Besides those of an attack, a roll’s `purpose` may ' +
      'be `initiative`, `movement`, `check`, `spell`, `medicine`, `healing`, `shove`, `grapple`, ' +
      '`escape`, `struggle` (the other party to those three), `grip`, `rally`, `command`, `toughness` or ' +
      '`survival`. Vehicles and mounts add `piloting`, `shields`, `deflection` (the shields’ own dice), ' +
      '`salvo`, `location`, `landing`, `chase`, `riding`, `will`, `saddle` and `rounds`.',
    list,
  )
  rolls!: RollView[];
  @Flag('Whether a secret combatant had a part in it, so that you get only a summary.') hidden!: boolean;
  @Text('The fields that the command had no use for, and what became of real dice that were not used.', list)
  notes!: string[];
}

export const EncounterList = listOf('Encounter', EncounterView);
