import { z } from 'zod';
import { listOf } from '../../platform/http/pagination';
import { Input, Json, Name, Text, View } from '../../platform/shapes';
import { rulesetSchema } from '../../rules/rulesets/ruleset';

@View('RulesetSummary', 'A built-in game.')
export class RulesetSummaryView {
  @Text('What requests call it.') id!: string;
  @Text('What people call it.') name!: string;
  @Text('The game in a sentence.') description!: string;
}

export const RulesetList = listOf('RulesetSummary', RulesetSummaryView);

@View('Ruleset', 'The whole document of a game. Its JSON Schema has the bounds of each field.')
export class RulesetView extends RulesetSummaryView {}

// The parts come from the document's own schema, so that the two cannot drift apart.
for (const [part, schema] of Object.entries<z.ZodType>(rulesetSchema.shape)) {
  if (schema instanceof z.ZodString) continue;
  const { description = '' } = schema;
  const declare =
    schema instanceof z.ZodArray
      ? Text(description, { list: true })
      : Json(description, { optional: schema instanceof z.ZodOptional });
  declare(RulesetView.prototype, part);
}

@Input('HouseRulesInput')
export class HouseRulesInput {
  @Name('The built-in game to patch; by default the campaign’s, or `classic` without a key.', {
    optional: true,
  })
  ruleset?: string;

  @Json('A JSON merge patch on its document.') houseRules!: Record<string, unknown>;
}
