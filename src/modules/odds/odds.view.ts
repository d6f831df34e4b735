import { Decimal, Int, Nested, Text, View } from '../../platform/shapes';
import { MAX_ROWS } from '../../rules/odds/roll-odds';
import { ChatLinesView, ModifierView, PoolView } from '../dice/roll.view';

const nullable = { nullable: true };
const list = { list: true };

@View('DescribedRoll', 'A roll as it would be thrown.')
export class DescribedRollView {
  @Text('What would be rolled, after modifiers.') code!: string;
  @Nested(() => PoolView, 'What would be thrown.') pool!: PoolView;
  @Int('Pips and flat modifiers.') bonus!: number;
  @Nested(() => ModifierView, 'Every bonus and penalty.', list) modifiers!: readonly ModifierView[];
  @Text('Remarks on how the request was read.', list) notes!: readonly string[];
}

@View('TotalChance')
export class TotalChanceView {
  @Int('A total, or the lowest of `step` totals.') total!: number;
  @Decimal('Its chance, from 0 to 1.') probability!: number;
  @Decimal('The chance of this total or more.') atLeast!: number;
}

@View('Totals', 'The chance of each total.')
export class TotalsView {
  @Decimal('The mean total.') mean!: number;
  @Nested(() => TotalChanceView, 'From the lowest up, without the totals that cannot come up.', list)
  distribution!: readonly TotalChanceView[];
  @Int(`How many totals each row covers: 1, unless that would take over ${MAX_ROWS} rows.`) step!: number;
  @Decimal(
    'The chance of a total beyond the last row. The rows of exploding dice stop once it is below 1e-13.',
  )
  tail!: number;
}

@View('RungChance')
export class RungChanceView {
  @Text('Its name on the ladder.') name!: string;
  @Int('Its number.') difficulty!: number;
  @Decimal('The chance of success against it.') probability!: number;
}

@View('Odds', 'The exact odds of one roll.')
export class OddsView extends TotalsView {
  @Text('The game it would be rolled under.') ruleset!: string;
  @Nested(() => DescribedRollView, 'The roll that was asked about.') roll!: DescribedRollView;
  @Int('The difficulty as a number.', nullable) difficulty!: number | null;
  @Decimal(
    'The chance of success, from 0 to 1, by the game’s rule for ties. Null without a difficulty.',
    nullable,
  )
  probability!: number | null;
  @Text(
    'The same in lowest terms, such as `1/6`; `0/1` is impossible and `1/1` certain. Null past 30 dice, not counting bought ones, or for a difficulty over 200 explosions away. Very large dice reach the limit sooner.',
    nullable,
  )
  fraction!: string | null;
  @Decimal('The chance of a complication.') complication!: number;
  @Nested(() => RungChanceView, 'The chance against each named difficulty.', list)
  ladder!: readonly RungChanceView[];
  @Text('One line for a chat window.') text!: string;
  @Text('The same, unless it would give away a sheet that is not open.') publicText!: string;
}

@View('ContestOdds', 'The exact odds of a contest. `probability`, `secondWins` and `tie` add up to 1.')
export class ContestOddsView extends ChatLinesView {
  @Text('The game it would be rolled under.') ruleset!: string;
  @Nested(() => DescribedRollView, 'The first party’s roll.') first!: DescribedRollView;
  @Nested(() => DescribedRollView, 'The second party’s roll.') second!: DescribedRollView;
  @Decimal('The chance that the first party wins.') probability!: number;
  @Decimal('The chance that the second party wins.') secondWins!: number;
  @Decimal('The chance that nobody wins: 0 in a game that gives ties to one party.') tie!: number;
  @Decimal('The chance of equal totals, whoever that favors.') equalTotals!: number;
  @Decimal('The mean of the first total less the second.') meanMargin!: number;
}

@View('WoundChance')
export class WoundChanceView {
  @Text('The id of a wound level.') wound!: string;
  @Decimal('Its chance, from 0 to 1.') probability!: number;
}

@View('DamageOdds', 'The exact odds of a blow. Levels go from the lightest up, without the impossible ones.')
export class DamageOddsView extends ChatLinesView {
  @Text('The game it would be rolled under.') ruleset!: string;
  @Nested(() => DescribedRollView, 'Null for a known total.', nullable) damage!: DescribedRollView | null;
  @Nested(() => DescribedRollView, 'Null for a known total.', nullable) resistance!: DescribedRollView | null;
  @Nested(
    () => WoundChanceView,
    'The level afterwards. A game with hit points needs `hitPoints` for it.',
    list,
  )
  outcomes!: readonly WoundChanceView[];
  @Nested(() => WoundChanceView, 'The level of this blow alone.', list)
  severities!: readonly WoundChanceView[];
  @Nested(() => TotalsView, 'Only in a game with hit points or Body Points.', nullable)
  hitPointsLost!: TotalsView | null;
}
