import type { Client, ClientPathsWithMethod, MaybeOptionalInit, MethodResponse } from 'openapi-fetch';
import type { components, paths } from './schema';

/**
 * Every request and answer of the API, by its name in the OpenAPI document. A ruleset's parts are free-form in answers,
 * and `Schemas['TypedRuleset']` is their exact type.
 */
export type Schemas = components['schemas'];
export type Roll = Schemas['Roll'];
export type Character = Schemas['Character'];
export type LogEntry = Schemas['LogEntry'];
export type TypedEvent = Schemas['TypedEvent'];
export type ErrorCode = Schemas['ErrorCode'];

export type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

/** Takes a path of the API with its `params` and `body`, and gives the answer. */
export type Call<Verb extends Method> = <
  Path extends ClientPathsWithMethod<Client<paths>, Verb>,
  Init extends MaybeOptionalInit<paths[Path], Verb>,
>(
  path: Path,
  ...init: undefined extends MaybeOptionalInit<paths[Path], Verb> ? [init?: Init] : [init: Init]
) => Promise<MethodResponse<Client<paths>, Verb, Path, Init>>;
