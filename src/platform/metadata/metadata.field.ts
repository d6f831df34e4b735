import { applyDecorators } from '@nestjs/common';
import { ValidateBy } from 'class-validator';
import { SERVICE_LIMITS } from '../runtime/limits';
import { Json } from '../shapes';

export type Metadata = Readonly<Record<string, unknown>>;

const WHAT = 'A small JSON object of your app’s own, which is not in the log.';

export const MetadataInput = (): PropertyDecorator =>
  applyDecorators(
    Json(`${WHAT} It is replaced whole; null or \`{}\` clears it.`, { optional: true, nullable: true }),
    ValidateBy({
      name: 'isSmall',
      validator: {
        validate: (value) => Buffer.byteLength(JSON.stringify(value ?? null)) <= SERVICE_LIMITS.metadataBytes,
        defaultMessage: () => `must have at most ${SERVICE_LIMITS.metadataBytes} bytes of JSON`,
      },
    }),
  );

export const MetadataField = (): PropertyDecorator =>
  Json(`${WHAT} REST has it only in the answers of this thing’s own routes, and only if it is set.`, {
    optional: true,
  });
