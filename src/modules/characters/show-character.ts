import { type Budget, printDice } from '../../rules/characters/budgets';
import type { Review } from '../../rules/characters/commands/create';
import {
  armorOf,
  hitPoints,
  maxHitPoints,
  maxPoints,
  moveOf,
  strengthDamage,
} from '../../rules/characters/derived';
import { describeGear, printArmor, speciesName } from '../../rules/characters/describe';
import { canAct, conditionsOf, levelOf } from '../../rules/characters/health';
import { woundPenalties } from '../../rules/characters/modifiers';
import { describePoints } from '../../rules/characters/points';
import type { NewSheet, Sheet, Skill } from '../../rules/characters/sheet';
import { attributeTrait, heldSkill, inOrder, isExtranormal, skillTrait } from '../../rules/characters/traits';
import { counted, inChat } from '../../rules/chat';
import { printAmount, printRating } from '../../rules/dice/rating';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import type { CharacterView, CreationDiceView, DerivedView, HealthView, ReviewView } from './character.view';

/** The whole sheet, for someone whom `maySee` admits. */
export function viewCharacter(game: Ruleset, sheet: Sheet): CharacterView {
  const attributeName = (id: string): string => attributeTrait(game, sheet, id).name;
  const placed = ({ attribute, rating }: Skill) => ({
    attribute: attributeName(attribute),
    rating: printRating(game, rating),
  });
  return {
    id: sheet.id,
    name: sheet.name,
    kind: sheet.kind,
    owner: sheet.owner,
    externalId: sheet.externalId,
    open: sheet.open,
    freeform: sheet.freeform,
    fallen: sheet.fallen,
    species: speciesName(game, sheet),
    vocation: sheet.vocation,
    attributes: inOrder(game.attributes)
      .map((id) => attributeTrait(game, sheet, id))
      .filter(({ id, rating }) => rating > 0 || !isExtranormal(game, id))
      .map(({ name, rating }) => ({ name, rating: printRating(game, rating) })),
    capped: sheet.capped.map(attributeName),
    skills: sheet.skills.map((held) => ({ name: heldSkill(game, held).name, ...placed(held) })),
    specializations: sheet.specializations.map((held) => ({
      skill: skillTrait(game, sheet, held.skill)?.name ?? held.skill,
      name: held.name,
      ...placed(held),
    })),
    stats: { ...game.stats, ...sheet.stats },
    scale: sheet.scale,
    derived: viewDerived(game, sheet),
    gear: sheet.gear.map((item) => ({ id: item.id, ...describeGear(game, sheet, item) })),
    inHand: sheet.inHand,
    points: { character: 0, fate: 0, evil: 0, luck: 0, magic: 0, ...describePoints(game, sheet) },
    maxPoints: {
      luck: maxPoints(game, sheet, 'luck') ?? null,
      magic: maxPoints(game, sheet, 'magic') ?? null,
    },
    health: viewHealth(game, sheet),
    woundThresholds: sheet.woundThresholds,
    woundLevels: sheet.woundLevels,
    funds: sheet.funds,
    advantages: sheet.advantages,
    disadvantages: sheet.disadvantages,
    specialAbilities: sheet.specialAbilities,
    personality: sheet.personality,
    notes: sheet.notes,
    version: sheet.version,
    logIndex: sheet.logIndex,
  };
}

export function viewHealth(game: Ruleset, sheet: NewSheet): HealthView {
  return {
    wound: levelOf(game, sheet).id,
    penalty: printDice(
      game,
      woundPenalties(game, sheet).reduce((sum, { rating }) => sum - rating, 0),
    ),
    conditions: conditionsOf(game, sheet).map(({ name, roundsLeft }) => ({ name, roundsLeft })),
    canAct: canAct(game, sheet),
    hitPoints: hitPoints(game, sheet),
    maxHitPoints: maxHitPoints(game, sheet),
    deathRolls: sheet.health.deathRolls,
  };
}

function viewDerived(game: Ruleset, sheet: NewSheet): DerivedView {
  return {
    strengthDamage: printRating(game, strengthDamage(game, sheet)),
    armor: printArmor(game, armorOf(game, sheet)),
    move: moveOf(game, sheet),
  };
}

export function viewReview(game: Ruleset, { sheet, faults, notes, attributes, skills }: Review): ReviewView {
  const dice = (amountOf: (budget: Budget) => number): CreationDiceView => {
    const print = (amount: number): string =>
      amount < 0 ? printAmount(game, amount) : printDice(game, amount);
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
    derived: viewDerived(game, sheet),
  };
}
