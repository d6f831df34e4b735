import { checkFaces } from '../../dice/faces';
import { describeRequest, type RollFields } from '../../dice/request';
import type { PresetDice, RollSpec } from '../../dice/roll';
import { inChat } from '../../kernel/chat';
import type { Need, Summary, Visibility } from '../../kernel/log';
import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { unknownRuleset } from '../../rulesets';
import type { Ruleset } from '../../rulesets/ruleset';
import type { CommandRecord } from '../command-record';
import { checkRealDice } from '../dice-permission';
import type { Scene } from '../scene';

/** What every request that stands on no character sheet may say. */
export interface SheetlessFields {
  /** The campaign's when left out. */
  readonly ruleset?: string;
  readonly visibility?: Visibility;
}

export interface RollRequest extends RollFields {
  readonly faces?: readonly number[];
}

export interface PlannedRoll {
  readonly spec: RollSpec;
  readonly preset: PresetDice;
}

export interface WithVisibility {
  readonly visibility: Visibility;
}

export function rulesetsNamed(...parts: readonly Pick<SheetlessFields, 'ruleset'>[]): Need[] {
  const names = new Set(parts.flatMap(({ ruleset }) => ruleset ?? []));
  return [...names].map((name) => ({ kind: 'ruleset', name }));
}

export function rulesetNamed(scene: Scene, name: string | undefined): Ruleset | Refusal {
  return name === undefined ? scene.ruleset : (scene.rulesets.get(name) ?? unknownRuleset(name));
}

/** The game and the audience that a request asks for. */
export function rulesetAndVisibility(
  scene: Scene,
  { ruleset: named, visibility = 'public' }: SheetlessFields,
): (WithVisibility & { ruleset: Ruleset }) | Refusal {
  if (visibility !== 'public' && scene.actor.role === 'anonymous')
    return invalid(
      'key-needed-to-hide',
      '/visibility',
      'Rolls without a key are public. Send the key of a campaign member to hide one.',
    );
  const ruleset = rulesetNamed(scene, named);
  return isRefusal(ruleset) ? ruleset : { ruleset, visibility };
}

export function planRoll(
  scene: Scene,
  ruleset: Ruleset,
  fields: RollRequest,
  purpose: string,
): PlannedRoll | Refusal {
  const spec = describeRequest(ruleset, fields, purpose);
  return isRefusal(spec) ? spec : withFaces(scene, { spec, preset: {} }, fields.faces);
}

/** The same roll with real dice, if there are any, the sender may enter them, and they fit. */
export function withFaces(
  scene: Scene,
  planned: PlannedRoll,
  faces: readonly number[] | undefined,
): PlannedRoll | Refusal {
  if (!faces) return planned;
  const { spec, preset } = planned;
  return (
    checkRealDice(scene) ??
    checkFaces(spec.pool, faces, preset.carry) ?? { spec, preset: { ...preset, faces } }
  );
}

/** The table learns who rolled, and nothing of what or why. */
export function secretRoll({ actorName }: CommandRecord): Summary {
  return { text: `${inChat(actorName ?? 'Someone')} rolls in secret.`, events: [] };
}
