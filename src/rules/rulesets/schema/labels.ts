import { z } from 'zod';
import { nameText } from './common';

/** The labels that a number follows, with or without a colon. */
export const NUMBER_LABEL_IDS = [
  'move',
  'defense',
  'hitPoints',
  'strengthDamage',
  'scale',
  'woundLevels',
  'funds',
] as const;

/** The labels that a colon and free text follow. */
export const TEXT_LABEL_IDS = [
  'name',
  'kind',
  'species',
  'vocation',
  'cash',
  'wound',
  'attributes',
  'skills',
  'static',
  'equipment',
  'weapons',
  'armor',
  'attacks',
  'natural',
  'advantages',
  'disadvantages',
  'specialAbilities',
  'perks',
  'complications',
  'options',
  'powers',
  'personality',
  'notes',
  'fact',
  'remark',
] as const;

/** The words between an item's parentheses. */
export const DETAIL_LABEL_IDS = ['damage', 'range', 'ammo', 'armorValue'] as const;

const LABEL_IDS = [...NUMBER_LABEL_IDS, ...TEXT_LABEL_IDS, ...DETAIL_LABEL_IDS, 'allAttributes'] as const;

const labelText = nameText.regex(
  /^\p{L}[\p{L}\p{M} '’/&-]*$/u,
  'A label is letters, spaces and hyphens. Leave out its colon.',
);

export const labelsShape = {
  labels: z
    .partialRecord(
      z.enum(LABEL_IDS),
      z.strictObject({
        name: labelText.optional().describe('What an export calls the field, and an import also reads.'),
        aliases: z.array(labelText).max(20).optional().describe('Other words that an import reads.'),
      }),
    )
    .optional()
    .describe(
      'The campaign’s own words for the labels of a stat block. The English ones are still read. The labels of an item’s details (`damage`, `range`, `ammo` and `armorValue`) are only read, and never written.',
    ),
};
