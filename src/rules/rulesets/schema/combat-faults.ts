import { type Fault, pointerStep } from '../../kernel/refusal';
import type { CombatRules } from './combat';

interface WithCombat {
  readonly combat: CombatRules;
  readonly attributes: Readonly<Record<string, unknown>>;
}

export function combatFaults({ combat, attributes }: WithCombat): Fault[] {
  const { turnOrder, reactions, options, movement, defenses } = combat;
  const inList = (pointer: string, ids: readonly string[] = []) =>
    ids.map((attribute, at) => ({ pointer: pointer + pointerStep(at), attribute }));
  const named = [
    ...inList('/combat/turnOrder/tieBreakers', turnOrder.tieBreakers),
    ...inList('/combat/options/throwing/attributes', options.throwing?.attributes),
    { pointer: '/combat/reactions/limit', attribute: reactions.limit },
    { pointer: '/combat/options/wrestling', attribute: options.wrestling },
  ];
  const faults: Fault[] = named.flatMap(({ pointer, attribute }) =>
    attribute && !Object.hasOwn(attributes, attribute)
      ? [{ pointer, detail: `There is no attribute "${attribute}". Name one of this game's attributes.` }]
      : [],
  );
  if (Object.keys(movement.paces).length === 0)
    faults.push({ pointer: '/combat/movement/paces', detail: 'Keep at least one pace.' });
  if (Object.hasOwn(defenses, 'none'))
    faults.push({
      pointer: '/combat/defenses/none',
      detail: '"none" declines a defense. Choose another id.',
    });
  for (const [defense, { raises }] of Object.entries(defenses)) {
    if (raises !== undefined && !Object.hasOwn(combat.staticDefenses ?? {}, raises))
      faults.push({
        pointer: `/combat/defenses/${defense}/raises`,
        detail: `There is no static defense "${raises}".`,
      });
  }
  return faults;
}
