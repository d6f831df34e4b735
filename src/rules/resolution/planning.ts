import { checkRealDice } from '../campaigns/permission';
import { inChat } from '../chat';
import { checkFaces } from '../dice/faces';
import { describeRequest, type RollFields } from '../dice/request';
import type { Handful, RollSpec } from '../dice/roll';
import { invalid, isRefusal, type Refusal } from '../refusal';
import type { Deed, Ref, Summary, Visibility } from '../rule';
import { unknownRuleset } from '../rulesets';
import type { Ruleset } from '../rulesets/ruleset';
import type { Scene } from '../scene';

/** What every request that stands on no character sheet may say. */
export interface Stateless {
  /** The campaign's when left out. */
  readonly ruleset?: string;
  readonly visibility?: Visibility;
}

export interface RollRequest extends RollFields {
  readonly faces?: readonly number[];
}

export interface PlannedRoll {
  readonly spec: RollSpec;
  readonly handful: Handful;
}

export interface Shown {
  readonly visibility: Visibility;
}

export function rulesetsNamed(...parts: readonly Pick<Stateless, 'ruleset'>[]): Ref[] {
  const names = new Set(parts.flatMap(({ ruleset }) => ruleset ?? []));
  return [...names].map((name) => ({ kind: 'ruleset', name }));
}

export function gameNamed(scene: Scene, name: string | undefined): Ruleset | Refusal {
  return name === undefined ? scene.ruleset : (scene.rulesets.get(name) ?? unknownRuleset(name));
}

/** The game and the audience that a request asks for. */
export function setTable(
  scene: Scene,
  { ruleset, visibility = 'public' }: Stateless,
): (Shown & { game: Ruleset }) | Refusal {
  if (visibility !== 'public' && scene.actor.role === 'anonymous')
    return invalid(
      'key-needed-to-hide',
      '/visibility',
      'Rolls without a key are public. Send the key of a campaign member to hide one.',
    );
  const game = gameNamed(scene, ruleset);
  return isRefusal(game) ? game : { game, visibility };
}

export function planRoll(
  scene: Scene,
  game: Ruleset,
  fields: RollRequest,
  purpose: string,
): PlannedRoll | Refusal {
  const spec = describeRequest(game, fields, purpose);
  return isRefusal(spec) ? spec : withFaces(scene, { spec, handful: {} }, fields.faces);
}

/** The same roll with real dice, if there are any, the sender may enter them, and they fit. */
export function withFaces(
  scene: Scene,
  planned: PlannedRoll,
  faces: readonly number[] | undefined,
): PlannedRoll | Refusal {
  if (!faces) return planned;
  const { spec, handful } = planned;
  return (
    checkRealDice(scene) ??
    checkFaces(spec.pool, faces, handful.carry) ?? { spec, handful: { ...handful, faces } }
  );
}

export const under = <Result>(prefix: string, result: Result | Refusal): Result | Refusal =>
  isRefusal(result) ? result.under(prefix) : result;

/** The table learns who rolled, and nothing of what or why. */
export function secretRoll({ actorName }: Deed): Summary {
  return { text: `${inChat(actorName ?? 'Someone')} rolls in secret.`, events: [] };
}
