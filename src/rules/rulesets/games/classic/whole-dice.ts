import { defined } from '../../../kernel/objects';
import { DIE, signed } from '../../rating';
import type { AttackOption } from '../../schema/attack-options';
import type { ListedGear } from '../../schema/characters';
import type { EffectRule, ModifierRule } from '../../schema/effects';
import type { OptionRule } from '../../schema/options';
import type { PowerRule, Tradition } from '../../schema/powers';
import type { NamedSituation } from '../../schema/situations';
import { CLASSIC_RUNGS } from './core';

/** Turns classic numbers into those of a variant that has no pips and a shorter ladder. */
export class WholeDice {
  /** @param priceFactor how much dearer a step of advancement is */
  constructor(
    private readonly rungs: readonly number[],
    private readonly priceFactor: number,
  ) {}

  /** About one step up the ladder. */
  get rung(): number {
    return this.difficulty(10) - this.difficulty(5);
  }

  /** What a change of difficulty comes to on the shorter ladder. It never comes to nothing. */
  step(classic: number): number {
    return Math.sign(classic) * Math.max(1, Math.round((Math.abs(classic) / 5) * this.rung));
  }

  attackOption(option: AttackOption): AttackOption {
    const { difficulty, modifiers } = option;
    const stepped = (modifier: ModifierRule): ModifierRule =>
      modifier.on === 'defense' ? { ...modifier, add: signed(this.step(Number(modifier.add))) } : modifier;
    return { ...option, difficulty: difficulty && this.step(difficulty), modifiers: modifiers?.map(stepped) };
  }

  situation(situation: NamedSituation): NamedSituation {
    const { difficulty, interaction } = situation;
    return {
      ...situation,
      difficulty: difficulty && this.step(difficulty),
      interaction: interaction && this.difficulty(interaction),
    };
  }

  /** Leaves out an option whose numbers all come to nothing, unless the game master has more to judge. */
  options(options: readonly OptionRule[]): OptionRule[] {
    return options.flatMap((option) => {
      const always = this.effect(option);
      const switched = option.switched && this.effect(option.switched);
      const converted = { ...always, switched: switched?.modifiers && switched };
      const isEmptied = (option.modifiers ?? option.switched) && !(always.modifiers ?? converted.switched);
      return isEmptied && (option.modifiers ?? !option.judged) ? [] : converted;
    });
  }

  /** Gear loses its pips, and its prices, which are on the classic ladder. Armor under a die is left out. */
  gear(list: Readonly<Record<string, ListedGear>>): Record<string, ListedGear> {
    const kept = Object.entries(list).filter(([, { armor }]) => armor === undefined || hasDice(armor));
    return Object.fromEntries(kept.map(([id, item]) => [id, itemWithoutPips(item)]));
  }

  power(power: PowerRule): PowerRule {
    const { difficulty, also, damage, heals, dispels, effect, casterEffect } = power;
    return {
      ...power,
      difficulty: difficulty && this.difficulty(difficulty),
      also: also?.map((roll) => ({ ...roll, difficulty: this.difficulty(roll.difficulty) })),
      damage: damage && { ...damage, dice: withoutPips(damage.dice) },
      heals: heals && { dice: heals.dice && withoutPips(heals.dice) },
      dispels: dispels && { upTo: dispels.upTo && this.difficulty(dispels.upTo) },
      effect: effect && this.effect(effect),
      casterEffect: casterEffect && this.effect(casterEffect),
    };
  }

  tradition(tradition: Tradition): Tradition {
    const { untrained, unschooled, least, circumstances } = tradition;
    const steps = (added: number | undefined) => added && Math.round((added / 5) * this.rung);
    const felt = Object.entries(circumstances ?? {})
      .map(([id, one]) => [id, { ...one, difficulty: nearestDice(one.difficulty) }] as const)
      .filter(([, { difficulty }]) => difficulty !== 0);
    return {
      ...tradition,
      untrained: steps(untrained),
      unschooled: steps(unschooled),
      least: least && this.difficulty(least),
      circumstances: circumstances && Object.fromEntries(felt),
    };
  }

  effect<Rule extends Pick<EffectRule, 'modifiers'>>(rule: Rule): Rule {
    const modifiers = rule.modifiers?.flatMap((modifier) => this.modifier(modifier) ?? []);
    return { ...rule, modifiers: modifiers?.length ? modifiers : undefined };
  }

  private modifier(modifier: ModifierRule): ModifierRule | undefined {
    const { on, add } = modifier;
    // Scale is off in these games, and a least total for each die needs dice that are added up.
    if (on === 'scale' || on === 'minimum') return undefined;
    if (add === undefined || on === 'move' || on === 'actions') return modifier;
    if (add.includes('D')) return { ...modifier, add: withoutPips(add) };
    if (on === 'skill-price') return { ...modifier, add: signed(Number(add) * this.priceFactor) };
    const dice = nearestDice(Number(add));
    return dice === 0 ? undefined : { ...modifier, add: `${signed(dice)}D` };
  }

  /** The number with the nearest name on the ladder. */
  difficulty(classic: number): number {
    const gaps = CLASSIC_RUNGS.map((value) => Math.abs(value - classic));
    return this.rungs[gaps.indexOf(Math.min(...gaps))] ?? classic;
  }
}

const withoutPips = (code: string): string => code.replace(/D\+\d$/, 'D');

const hasDice = (code: string): boolean => code.includes('D');

/** Drops the pips of damage or armor. An amount of pips alone comes to `+0D`. */
export const diceOnly = (code: string): string => (hasDice(code) ? withoutPips(code) : '+0D');

function itemWithoutPips(item: ListedGear): ListedGear {
  const { damage, armor, bonuses = {} } = item;
  const felt = Object.entries(bonuses).filter(([, bonus]) => hasDice(bonus));
  return defined({
    ...item,
    damage: damage && diceOnly(damage),
    armor: armor && withoutPips(armor),
    bonuses:
      felt.length > 0 ? Object.fromEntries(felt.map(([id, bonus]) => [id, withoutPips(bonus)])) : undefined,
    price: undefined,
    cost: undefined,
  });
}

const nearestDice = (flat: number): number => Math.round(flat / DIE);
