export { cachePolicies } from './cache-policies';
export { type ClientOptions, WildDie } from './client';
export { ProblemError, type Suspicion, UnreachableError, VerificationError } from './errors';
export type { EventOptions } from './events';
export type { CommitmentChange } from './roll-sender';
export type { components, operations, paths } from './schema';
export { typedEvents } from './typed-events';
export type { Character, ErrorCode, LogEntry, Roll, Schemas, TypedEvent } from './types';
export type { Trust } from './witness';
