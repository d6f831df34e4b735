import { Problem, unavailable } from '../../src/platform/problems/problem';
import { conflict, invalid, Refusal } from '../../src/rules/kernel/refusal';

// Nothing runs this file. The type check fails if one of these mistakes ever compiles.

// @ts-expect-error No such code is registered.
invalid('no-such-code', '/dice', '');
// @ts-expect-error This code is a 404.
conflict('no-such-member', '');
// @ts-expect-error This code is a 422.
new Refusal('forbidden', 'too-many-dice', '');
// @ts-expect-error The rules cannot give a code of the service.
conflict('campaign-full', '');
// @ts-expect-error No such code is registered.
new Problem(400, 'no-such-code', '');
// @ts-expect-error This code of the service is a 429.
unavailable('rate-limited', '');
// @ts-expect-error This code of the rules is a 403.
new Problem(401, 'gm-only', '');
