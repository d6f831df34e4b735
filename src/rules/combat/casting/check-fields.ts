import { invalid, type Refusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import type { PowerRule } from '../../rulesets/schema/powers';
import { traditionOf } from '../../sheets/powers/power';
import type { CastBody } from './cast-body';

/** Refuses the fields that this power has no use for. */
export function checkCastFields(ruleset: Ruleset, power: PowerRule, body: CastBody): Refusal | undefined {
  const { name, aim, dispels, effect, range } = power;
  const { bonusTo = 'effect' } = body;
  const stretches = {
    effect: true,
    duration: (effect?.rounds ?? effect?.minutes) !== undefined,
    range: typeof range === 'number',
  };
  const isIdle = {
    defense: body.defense !== undefined && aim === undefined,
    offsets: body.offsets !== undefined && power.damage?.area === undefined,
    cover: body.cover && aim === undefined,
    effect: body.effect !== undefined && !dispels,
    bonusTo: !stretches[bonusTo] || (bonusTo !== 'effect' && !traditionOf(ruleset, power).bonus),
  };
  const [field] = Object.entries(isIdle).find(([, idle]) => idle) ?? [];
  return field === undefined
    ? undefined
    : invalid('invalid-power', `/${field}`, `${name} has no use for that "${field}".`);
}

const STAKES = [
  'characterPoints',
  'fatePoint',
  'heroPoints',
  'luck',
  'using',
  'modifiers',
  'defense',
] as const;

export const checkNothingStaked = ({ name }: PowerRule, body: CastBody): Refusal | undefined =>
  checkLeftOut(STAKES, body, `Nothing is rolled for ${name} now`);

const SETTLED = ['trait', 'traits', 'bonusTo', 'difficulty', 'circumstances', 'effect'] as const;

export const checkRepeatedAsCast = ({ name }: PowerRule, body: CastBody): Refusal | undefined =>
  checkLeftOut(SETTLED, body, `${name} is repeated as it was cast`);

function checkLeftOut(
  fields: readonly (keyof CastBody)[],
  body: CastBody,
  reason: string,
): Refusal | undefined {
  const field = fields.find((one) => [body[one]].flat().some(Boolean));
  return field && invalid('invalid-power', `/${field}`, `${reason}, so leave "${field}" out.`);
}
