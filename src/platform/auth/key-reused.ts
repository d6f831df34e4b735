import { badField, type Problem } from '../problems/problem';

export const keyReused = (): Problem =>
  badField(
    'idempotency-key-reused',
    '/idempotencyKey',
    'This Idempotency-Key came with a different request in the last 24 hours. Use a new key for a new request.',
  );
