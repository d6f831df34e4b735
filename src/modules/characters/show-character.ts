import type { Review } from '../../rules/commands/character/create';
import { counted, inChat } from '../../rules/kernel/chat';
import { defined } from '../../rules/kernel/objects';
import { inPips, printAmount, printRating } from '../../rules/rulesets/rating';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import { checkNotForbidden } from '../../rules/sheets/active-effects';
import { type Budget, printDice } from '../../rules/sheets/creation/budgets';
import { printArmor, showGear, speciesName } from '../../rules/sheets/creation/describe';
import {
  armorOf,
  hitPoints,
  maxHitPoints,
  moveOf,
  pointMaximum,
  scaleOf,
  strengthDamage,
} from '../../rules/sheets/derived';
import { woundPenalty } from '../../rules/sheets/effects';
import { canAct, conditionsOf, levelOf } from '../../rules/sheets/health';
import { cashOf } from '../../rules/sheets/money/cash';
import { fundsOf } from '../../rules/sheets/money/funds';
import { describePoints } from '../../rules/sheets/points';
import { soakOf } from '../../rules/sheets/resistance';
import type { NewSheet, Sheet, Skill } from '../../rules/sheets/sheet';
import { staticScores } from '../../rules/sheets/static-defenses';
import { attributeTrait, heldSkill, inOrder, isExtranormal, skillTrait } from '../../rules/sheets/traits';
import type { CharacterView, CreationDiceView, DerivedView, HealthView, ReviewView } from './character.view';
import { viewEffects } from './show-effects';
import { viewOptions, viewPowers } from './show-options';
import { tellCharacter } from './tell-character';

/** Shows the whole sheet. The caller must have checked `maySee`. */
export function viewCharacter(ruleset: Ruleset, sheet: Sheet): CharacterView {
  const attributeName = (id: string): string => attributeTrait(ruleset, sheet, id).name;
  const placed = ({ attribute, rating }: Skill) => ({
    attribute: attributeName(attribute),
    rating: printRating(ruleset, rating),
  });
  const derived = viewDerived(ruleset, sheet);
  const view = {
    id: sheet.id,
    name: sheet.name,
    kind: sheet.kind,
    owner: sheet.owner,
    externalId: sheet.externalId,
    open: sheet.open,
    freeform: sheet.freeform,
    fallen: sheet.fallen,
    species: speciesName(ruleset, sheet),
    vocation: sheet.vocation,
    attributes: inOrder(ruleset.attributes)
      .map((id) => attributeTrait(ruleset, sheet, id))
      .filter(({ id, rating }) => rating > 0 || !isExtranormal(ruleset, id))
      .map(({ name, rating }) => ({ name, rating: printRating(ruleset, rating) })),
    capped: sheet.capped.map(attributeName),
    skills: sheet.skills.map((held) => ({ name: heldSkill(ruleset, held).name, ...placed(held) })),
    specializations: sheet.specializations.map((held) => ({
      skill: skillTrait(ruleset, sheet, held.skill)?.name ?? held.skill,
      name: held.name,
      ...placed(held),
    })),
    stats: { ...ruleset.stats, ...sheet.stats },
    scale: sheet.scale,
    derived,
    gear: sheet.gear.map((item) => showGear(ruleset, sheet, item)),
    inHand: sheet.inHand,
    options: viewOptions(ruleset, sheet),
    powers: viewPowers(ruleset, sheet),
    effects: viewEffects(ruleset, sheet),
    points: { character: 0, fate: 0, evil: 0, luck: 0, magic: 0, ...describePoints(ruleset, sheet) },
    maxPoints: {
      luck: pointMaximum(ruleset, sheet, 'luck') ?? null,
      magic: pointMaximum(ruleset, sheet, 'magic') ?? null,
    },
    health: viewHealth(ruleset, sheet),
    woundThresholds: sheet.woundThresholds,
    woundLevels: sheet.woundLevels,
    funds: sheet.funds ?? derived.funds ?? null,
    cash: cashOf(sheet),
    advantages: sheet.advantages,
    disadvantages: sheet.disadvantages,
    specialAbilities: sheet.specialAbilities,
    personality: sheet.personality,
    notes: sheet.notes,
    version: sheet.version,
    logIndex: sheet.logIndex,
  };
  return { ...tellCharacter(ruleset, view), ...view };
}

export function viewHealth(ruleset: Ruleset, sheet: NewSheet): HealthView {
  return {
    wound: levelOf(ruleset, sheet).id,
    penalty: printDice(ruleset, woundPenalty(ruleset, sheet)),
    conditions: conditionsOf(ruleset, sheet).map(({ name, roundsLeft }) => ({ name, roundsLeft })),
    canAct: canAct(ruleset, sheet) && !checkNotForbidden(sheet, 'act'),
    hitPoints: hitPoints(ruleset, sheet),
    maxHitPoints: maxHitPoints(ruleset, sheet),
    deathRolls: sheet.health.deathRolls,
    rested: sheet.health.rested,
  };
}

function viewDerived(ruleset: Ruleset, sheet: NewSheet): DerivedView {
  const defenses = staticScores(ruleset, sheet).map(({ id, name, value }) => ({ id, name, value }));
  const score = (named: string): number | undefined => defenses.find(({ id }) => id === named)?.value;
  const funds = fundsOf(ruleset, sheet);
  return defined({
    funds: funds && printRating(ruleset, funds.rating),
    strengthDamage: printRating(ruleset, strengthDamage(ruleset, sheet)),
    armor: printArmor(ruleset, armorOf(ruleset, sheet)),
    move: moveOf(ruleset, sheet),
    scale: scaleOf(ruleset, sheet),
    dodge: score('dodge'),
    block: score('block'),
    parry: score('parry'),
    soak: ruleset.equipment.soak ? soakOf(ruleset, sheet) : undefined,
    defenses: defenses.length > 0 ? defenses : undefined,
  });
}

export function viewReview(
  ruleset: Ruleset,
  { sheet, faults, notes, attributes, skills, points }: Review,
): ReviewView {
  const dice = (amountOf: (budget: Budget) => number): CreationDiceView => {
    const print = (amount: number): string => (amount < 0 ? printAmount : printDice)(ruleset, inPips(amount));
    return { attributes: attributes ? print(amountOf(attributes)) : null, skills: print(amountOf(skills)) };
  };
  const verdict = `${inChat(sheet.name)} ${faults.length > 0 ? `breaks ${counted(faults.length, 'limit')}` : 'is ready to play'}.`;
  const details = [...faults.map(({ detail }) => detail), ...notes].slice(0, 5);
  return {
    text: [verdict, ...details.map(inChat)].join(' '),
    publicText: verdict,
    valid: faults.length === 0,
    errors: faults,
    notes,
    budget: dice(({ budget }) => budget),
    spent: dice(({ spent }) => spent),
    remaining: dice(({ budget, spent }) => budget - spent),
    points: points ? { ...points, remaining: points.budget - points.spent } : null,
    derived: viewDerived(ruleset, sheet),
  };
}
