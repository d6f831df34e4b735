import { findNamed } from '../../kernel/names';
import type { Fault } from '../../kernel/refusal';
import { notARating, storedRating } from '../rating';
import type { CharactersPart, ListedGear, Template } from './characters';
import type { CombatRules } from './combat';
import type { CoreRules } from './core';
import { nameClashes } from './core-faults';
import type { EffectRule, EffectsPart, ListedEffect, ModifierRule } from './effects';
import type { HazardsPart } from './hazards';
import { modifierFault } from './modifier-fault';
import { FUNDS, type Money } from './money';
import type { BundledOption, OptionRule, OptionsPart } from './options';
import type { PowerRule, PowersPart, Tradition } from './powers';
import { faultAt, type Path } from './schema-faults';
import type { SituationsPart } from './situations';

type Rules = CoreRules &
  CharactersPart &
  EffectsPart &
  OptionsPart &
  PowersPart &
  HazardsPart &
  SituationsPart & { readonly combat: CombatRules; readonly money?: Money };
type Listing = 'effects' | 'optionKinds' | 'options' | 'traditions' | 'powers';

/** Finds the references to traits, effects, options and powers that lead nowhere, and fields of those that contradict each other. */
export function referenceFaults(rules: Rules): Fault[] {
  const check = new ReferenceCheck(rules);
  const each = <Item>(
    part: string,
    items: Record<string, Item> = {},
    visit: (at: Path, item: Item) => void,
  ) => Object.entries(items).forEach(([id, item]) => visit([part, id], item));

  each('effects', rules.effects, (at, effect) => check.listedEffect(at, effect));
  each('options', rules.options, (at, option) => check.option(at, option));
  each('traditions', rules.traditions, (at, tradition) => check.tradition(at, tradition));
  each('powers', rules.powers, (at, power) => check.power(at, power));
  each('gear', rules.gear, (at, item) => check.gear(at, item));
  each('hazards', rules.hazards, (at, { damage }) => check.rating([...at, 'damage'], damage));
  check.fights();
  check.downtime(rules);
  each('species', rules.species, (at, { options }) => check.bundle(at, options));
  each('templates', rules.templates, (at, template) => check.template(at, template));
  const named = (['effects', 'options', 'powers', 'situations'] as const).flatMap((part) =>
    nameClashes(`/${part}`, rules[part] ?? {}),
  );
  return [...check.faults, ...named];
}

class ReferenceCheck {
  readonly faults: Fault[] = [];
  /** A game whose skills are free-form still names some, for its purposes and in its templates. */
  private readonly traits: ReadonlySet<string>;

  constructor(private readonly rules: Rules) {
    this.traits = new Set([
      FUNDS,
      ...Object.keys(rules.attributes),
      ...Object.keys(rules.skills),
      ...Object.values(rules.purposes).flatMap(({ skills = [] }) => skills),
      ...Object.values(rules.templates).flatMap(({ skillAttributes = {} }) => Object.keys(skillAttributes)),
    ]);
  }

  gear(at: Path, { modifiers, options = [], price }: ListedGear): void {
    if (typeof price === 'string' && findNamed(this.rules.ladder, price) === undefined)
      this.add([...at, 'price'], `"${price}" is not on the ladder.`);
    this.modifiers(at, modifiers, {});
    for (const id of options) {
      if (!Object.hasOwn(this.rules.combat.attackOptions ?? {}, id))
        this.add([...at, 'options'], `There is no attack option "${id}".`);
    }
  }

  fights(): void {
    const {
      combat: { attackOptions = {}, options },
      objects,
      equipment,
      injury,
    } = this.rules;
    for (const [id, { modifiers, effect, damageInstead }] of Object.entries(attackOptions)) {
      const at = ['combat', 'attackOptions', id];
      this.modifiers(at, modifiers, {});
      this.listed([...at, 'effect'], 'effects', effect);
      this.rating([...at, 'damageInstead'], damageInstead);
    }
    const at = ['combat', 'options'];
    for (const [id, { effect }] of Object.entries(options.calledShots ?? {}))
      this.listed([...at, 'calledShots', id, 'effect'], 'effects', effect);
    this.listed([...at, 'allOut', 'effect'], 'effects', options.allOut?.effect);
    this.trait([...at, 'combined', 'trait'], options.combined?.trait);
    for (const [id, { toughness }] of Object.entries(objects?.kinds ?? {}))
      this.rating(['objects', 'kinds', id, 'toughness'], toughness);
    this.listed([...at, 'wholeRound'], 'effects', options.wholeRound);
    this.rating(['equipment', 'mostResistance'], equipment.mostResistance);
    if (injury.killingBlow !== undefined && !Object.hasOwn(injury.levels, injury.killingBlow))
      this.add(['injury', 'killingBlow'], `There is no wound level "${injury.killingBlow}".`);
  }

  listedEffect(at: Path, effect: ListedEffect): void {
    const { affliction, minutes } = effect;
    this.effect(at, effect, effect);
    this.trait([...at, 'affliction', 'trait'], affliction?.trait);
    this.rating([...at, 'affliction', 'damage'], affliction?.damage);
    if (affliction && minutes === undefined)
      this.add([...at, 'minutes'], 'Give the time between an affliction’s rolls.');
  }

  /** The traits that the rules between fights name. */
  downtime({ money, healing, situations = {} }: Rules): void {
    for (const id of money?.funds?.attributes ?? []) this.trait(['money', 'funds', 'attributes'], id);
    this.trait(['money', 'funds', 'skill'], money?.funds?.skill);
    this.trait(['healing', 'lateHelp', 'trait'], healing.lateHelp?.trait);
    for (const [id, { untrainedBut = [] }] of Object.entries(situations))
      for (const skill of untrainedBut) this.trait(['situations', id, 'untrainedBut'], skill);
  }

  effect(at: Path, { modifiers, rounds, minutes, harm }: EffectRule, owner: { choose?: object }): void {
    this.rating([...at, 'harm', 'damage'], harm?.damage);
    this.modifiers(at, modifiers, owner);
    if (rounds !== undefined && minutes !== undefined)
      this.add([...at, 'minutes'], 'Give "rounds" or "minutes", not both.');
  }

  modifiers(at: Path, modifiers: readonly ModifierRule[] = [], { choose }: { choose?: object }): void {
    modifiers.forEach((modifier, index) => {
      const here = [...at, 'modifiers', index];
      const { trait = [], chosen, diceOf, atLeast } = modifier;
      const fault = modifierFault(modifier);
      if (fault) this.add([...here, fault.pointer.slice(1)], fault.detail);
      for (const id of [trait].flat()) this.trait([...here, 'trait'], id);
      this.trait([...here, 'diceOf'], diceOf);
      this.rating([...here, 'atLeast'], atLeast);
      if (chosen && !choose)
        this.add([...here, 'chosen'], 'Nothing is chosen. Add "choose" beside the name.');
    });
  }

  option(at: Path, option: OptionRule): void {
    const { kind, minRank = 1, maxRank = Infinity, switched, weapon, attributeMax = {} } = option;
    this.listed([...at, 'kind'], 'optionKinds', kind);
    if (minRank > maxRank) this.add([...at, 'minRank'], '"minRank" must not be above "maxRank".');
    this.modifiers(at, option.modifiers, option);
    if (switched) this.effect([...at, 'switched'], switched, option);
    for (const field of ['damage', 'perRank'] as const)
      this.rating([...at, 'weapon', field], weapon?.[field]);
    for (const field of ['skill', 'attribute'] as const)
      this.trait([...at, 'weapon', field], weapon?.[field]);
    for (const [id, most] of Object.entries(attributeMax)) {
      this.trait([...at, 'attributeMax', id], id);
      this.rating([...at, 'attributeMax', id], most);
    }
  }

  bundle(at: Path, options: readonly BundledOption[] = []): void {
    options.forEach(({ option, traits = [] }, index) => {
      this.listed([...at, 'options', index, 'option'], 'options', option);
      for (const id of traits) this.trait([...at, 'options', index, 'traits'], id);
    });
  }

  template(at: Path, { options = [], powers = [] }: Template): void {
    options.forEach(({ option }, index) =>
      this.listed([...at, 'options', index, 'option'], 'options', option),
    );
    powers.forEach((id, index) => this.listed([...at, 'powers', index], 'powers', id));
  }

  tradition(at: Path, { attribute, requires = [], after = {}, design }: Tradition): void {
    this.trait([...at, 'attribute'], attribute);
    for (const id of requires) this.listed([...at, 'requires'], 'options', id);
    for (const [field, id] of Object.entries(after)) this.listed([...at, 'after', field], 'effects', id);
    if (!design) return;
    for (const id of [...Object.values(design.skills), design.aim, design.concentration.skill])
      this.trait([...at, 'design'], id);
    if (!Object.hasOwn(design.sizes, design.size))
      this.add([...at, 'design', 'size'], 'Name one of "sizes".');
    if (!Object.hasOwn(design.ranges, design.range))
      this.add([...at, 'design', 'range'], 'Name one of "ranges".');
  }

  power(at: Path, power: PowerRule): void {
    const { also = [], effect, casterEffect, targets = 1 } = power;
    this.listed([...at, 'tradition'], 'traditions', power.tradition);
    for (const field of ['skill', 'aim', 'resistedBy'] as const) this.trait([...at, field], power[field]);
    also.forEach(({ skill }, index) => this.trait([...at, 'also', index, 'skill'], skill));
    for (const field of ['damage', 'heals'] as const) this.rating([...at, field, 'dice'], power[field]?.dice);
    if (effect) this.effect([...at, 'effect'], effect, power);
    if (casterEffect) this.effect([...at, 'casterEffect'], casterEffect, power);
    this.listed([...at, 'effect', 'option'], 'options', effect?.option);
    if (power.resistedBy !== undefined && targets > 1)
      this.add([...at, 'targets'], 'A power that is resisted has one target.');
    if (power.range === 'self' && (power.damage ?? power.aim ?? power.resistedBy))
      this.add([...at, 'range'], 'A power that attacks must reach someone else.');
  }

  private trait(at: Path, id: string | undefined): void {
    if (id !== undefined && !this.traits.has(id)) this.add(at, `There is no attribute or skill "${id}".`);
  }

  private listed(at: Path, part: Listing, id: string | undefined): void {
    if (id !== undefined && !Object.hasOwn(this.rules[part] ?? {}, id))
      this.add(at, `There is no "${id}" among the ${part}.`);
  }

  rating(at: Path, text: string | undefined): void {
    if (text !== undefined && storedRating(this.rules, text) === undefined)
      this.add(at, notARating(this.rules, text));
  }

  private add(at: Path, detail: string): void {
    this.faults.push(faultAt(at, detail));
  }
}
