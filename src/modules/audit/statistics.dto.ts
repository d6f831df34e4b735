import { Decimal, Int, Name, Nested, Params, Text, View } from '../../platform/shapes';
import { ChatLinesView } from '../dice/roll.view';

@Params()
export class StatisticsParams {
  @Name('Only this member’s dice, by id, external id or name.', { optional: true }) member?: string;
}

@View('DieStatistics', 'How one size of die has fallen.')
export class DieStatisticsView {
  @Int('Its sides.') sides!: number;
  @Int('How often it was thrown.') count!: number;
  @Int('How often each face came up, from 1 upwards.', { list: true }) faces!: readonly number[];
  @Decimal('The average face.') mean!: number;
  @Decimal('The average of a fair die.') expectedMean!: number;
  @Decimal('Pearson’s chi-square against equally likely faces.') chiSquare!: number;
  @Int('One less than the sides.') degreesOfFreedom!: number;
  @Decimal('How often fair dice look at least this uneven; null below five throws a face.', {
    nullable: true,
  })
  pValue!: number | null;
  @Text('What that means, for a player.') text!: string;
}

@View(
  'Statistics',
  'The dice that the server threw and you may see. Chosen seeds and real dice are left out.',
)
export class StatisticsView extends ChatLinesView {
  @Text('The id of the member, if one was asked for.', { nullable: true }) member!: string | null;
  @Nested(() => DieStatisticsView, 'By size, smallest first.', { list: true }) dice!: DieStatisticsView[];
}
