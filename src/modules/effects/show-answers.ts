import { commandRecordOf } from '../../platform/ledger/log-entry';
import type { WriteOutcome } from '../../platform/ledger/write-request';
import { castPower } from '../../rules/commands/character/cast';
import { addEffect } from '../../rules/commands/character/effects';
import { eventOf } from '../../rules/commands/events';
import type { Rule } from '../../rules/commands/rule';
import { tellModifiers } from '../../rules/dice/tell';
import { inChat } from '../../rules/kernel/chat';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import type { Design } from '../../rules/sheets/powers/design';
import { castingTrait } from '../../rules/sheets/powers/known';
import { nobodyIn } from '../catalog/nobody';
import { subjectOf, viewCommand } from '../characters/show-command';
import { viewEffect } from '../characters/show-effects';
import { canRead } from '../dice/show-rolls';
import type { CastingView } from './cast.dto';
import type { DesignedPowerView } from './design.dto';
import type { EffectGivenView } from './effect-command.dto';

/** Only the game master gives an effect, so nothing of it is hidden. */
export function viewEffectGiven(outcome: WriteOutcome): EffectGivenView {
  const { entry, scene } = outcome;
  const added = eventOf(entry.body.events, 'effect-added');
  if (!added) throw new RangeError(`Entry ${entry.index} gives no effect.`);
  return {
    ...viewCommand(outcome, addEffect),
    effect: viewEffect(scene.ruleset, subjectOf(outcome), added.effect),
  };
}

export function viewCasting(written: WriteOutcome): CastingView {
  const { viewer, entry } = written;
  const rule: Rule = castPower;
  const view = viewCommand(written, rule);
  if (!canRead(viewer, entry)) {
    const events = rule.summarize?.(commandRecordOf(entry)).events ?? [];
    return { ...view, success: null, outcome: null, judged: null, events, hidden: true };
  }
  const { events } = entry.body;
  const outcome = eventOf(events, 'power-resolved')?.outcome ?? 'failed';
  const judged = outcome === 'judged';
  return { ...view, success: judged || outcome === 'worked', outcome, judged, events, hidden: false };
}

export function viewDesign(ruleset: Ruleset, { power, parts }: Design): DesignedPowerView {
  const { name, difficulty = 0 } = power;
  const skill = castingTrait(ruleset, nobodyIn(ruleset), power)?.name ?? power.skill ?? '';
  const text = `Casting ${inChat(name)} takes ${inChat(skill)} against ${difficulty} (${tellModifiers(parts).join(', ')}).`;
  return { text, publicText: text, difficulty, skill, parts };
}
