import type { PrintedModifier } from '../../dice/roll';
import { listed } from '../../kernel/chat';
import { Faults } from '../../kernel/faults';
import { LIMITS } from '../../kernel/limits';
import { findListed } from '../../kernel/names';
import { defined, own } from '../../kernel/objects';
import { invalid, invalidFields, isRefusal, type Refusal } from '../../kernel/refusal';
import { DIE, parseRating, signed } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import type { ModifierRule } from '../../rulesets/schema/effects';
import type { DesignRules, PowerRule } from '../../rulesets/schema/powers';
import { schemaFaults } from '../../rulesets/schema/schema-faults';
import { readChoice } from '../choice';
import { findTrait } from '../find-trait';
import { findOption, rankFault } from '../options/read';
import { isExtranormal, type Trait, type Traits } from '../traits';
import { type DesignDescription, designDescription, type DiceOfTrait } from './design-description';

export interface Design {
  readonly power: PowerRule;
  /** The ids of the traits that a lent option was given. */
  readonly chosen: readonly string[];
  /** What the difficulty is made of. */
  readonly parts: readonly PrintedModifier[];
}

/**
 * Prices a power that is described on the spot. A refusal points into the description.
 * @param targets how many it must cover
 */
export function designPower(ruleset: Ruleset, sheet: Traits, typed: unknown, targets = 1): Design | Refusal {
  const parsed = designDescription.safeParse(typed, { reportInput: true });
  if (!parsed.success) return invalidFields('invalid-power', schemaFaults(parsed.error));
  const { traditions = {} } = ruleset;
  const named = parsed.data.tradition;
  const id =
    named === undefined
      ? Object.keys(traditions)
          .sort()
          .find((one) => traditions[one]?.design)
      : findListed(traditions, named)?.id;
  const rules = own(traditions, id ?? '')?.design;
  if (id === undefined || !rules)
    return invalid(
      'not-in-this-game',
      '',
      `${ruleset.name} prices no such power on the spot. Name a listed one.`,
    );
  return new Designer(ruleset, sheet, rules, parsed.data).design(id, targets);
}

class Designer {
  private readonly faults = new Faults();
  private readonly parts: { price: number; reason: string }[] = [];
  private readonly modifiers: ModifierRule[] = [];
  /** What it does, in a word or two for each effect. */
  private readonly does: string[] = [];
  private chosen: string[] = [];
  /** The dice of all its effects, and the price of those that have no dice. */
  private dice = 0;
  private diceless = 0;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly sheet: Traits,
    private readonly rules: DesignRules,
    private readonly wanted: DesignDescription,
  ) {}

  design(tradition: string, targets: number): Design | Refusal {
    const { wanted, rules, faults, parts } = this;
    const effects = this.effects();
    this.conceal();
    const reach = { targets: this.size(targets), range: this.range() };
    const lasts = this.duration();
    const costs = this.costs();
    const skill = wanted.skill === undefined ? this.usualSkill() : this.trait(wanted.skill, '/skill')?.id;
    const { attribute, name = tradition } = own(this.ruleset.traditions ?? {}, tradition) ?? {};
    if (
      skill !== undefined &&
      attribute !== undefined &&
      own(this.ruleset.skills, skill)?.attribute !== attribute
    )
      faults.add('/skill', 'Name one of the tradition’s own skills.');
    if (wanted.damage !== undefined && reach.range === 'self')
      faults.add('/range', 'A power that attacks must reach someone else.');
    if (faults.all.length > 0) return invalidFields('invalid-power', faults.all);

    const isLasting = this.modifiers.length > 0 || effects.option !== undefined;
    const rounds = lasts.rounds ?? Math.floor(((lasts.minutes ?? 0) * 60) / this.ruleset.combat.roundSeconds);
    const power = defined<PowerRule>({
      name: wanted.name ?? this.nameFor(name),
      tradition,
      skill,
      difficulty: Math.max(
        1,
        parts.reduce((sum, { price }) => sum + price, 0),
      ),
      ...reach,
      ...costs,
      aim: wanted.damage && rules.aim,
      damage: wanted.damage === undefined ? undefined : defined({ dice: wanted.damage, stun: wanted.stun }),
      heals: wanted.heals === undefined ? undefined : { dice: wanted.heals },
      effect: isLasting ? defined({ modifiers: this.modifiers, ...effects, ...lasts }) : undefined,
      repeatsFor: (wanted.damage ?? wanted.heals) && rounds > 1 ? rounds : undefined,
      judged: wanted.other === undefined ? undefined : true,
    });
    const printed = parts.filter(({ price }, at) => at === 0 || price !== 0);
    return {
      power,
      chosen: this.chosen,
      parts: printed.map(({ price, reason }, at) => ({
        value: at === 0 ? `${price}` : signed(price),
        reason,
      })),
    };
  }

  private effects(): { option?: string; rank?: number } {
    const { damage, stun, protection, heals, borrow, bonus, ability, other } = this.wanted;
    const plain = { [stun ? 'stun' : 'damage']: damage, protection, healing: heals };
    this.does.push(...Object.keys(defined(plain)));
    if (damage !== undefined) this.perDie('damage', damage, '/damage');
    else if (stun) this.faults.add('/stun', '"stun" goes with "damage".');
    if (protection !== undefined)
      this.modifiers.push({
        on: 'armor',
        add: this.perDie('protection', protection, '/protection'),
        once: true,
      });
    if (heals !== undefined) this.perDie('borrowed-skill', heals, '/heals');
    if (borrow) this.borrow(borrow);
    if (bonus) this.bonus(bonus);
    if (other !== undefined) this.withoutDice(other, 'effect');
    const lent = ability ? this.ability(ability) : {};
    if (this.parts.length + this.faults.all.length === 0)
      this.faults.add(
        '',
        'Give it an effect: "damage", "protection", "heals", "borrow", "bonus", "ability" or "other".',
      );
    return lent;
  }

  private borrow({ trait: name, dice }: DiceOfTrait): void {
    const trait = this.trait(name, '/borrow/trait');
    if (!trait) return;
    if (trait.kind === 'attribute') this.faults.add('/borrow/trait', 'Only a skill can be borrowed.');
    const isRare = isExtranormal(this.ruleset, trait.attribute);
    this.perDie(isRare ? 'borrowed-extranormal-skill' : 'borrowed-skill', dice, '/borrow/dice');
    this.modifiers.push({ on: 'roll', trait: trait.id, atLeast: dice });
    this.does.push(`borrowed ${trait.name}`);
  }

  private bonus({ trait: name, dice }: DiceOfTrait): void {
    const trait = this.trait(name, '/bonus/trait');
    if (!trait) return;
    this.does.push(`${trait.name} bonus`);
    const kind = trait.kind === 'attribute' ? 'attribute-bonus' : 'skill-bonus';
    const priced = isExtranormal(this.ruleset, trait.attribute) ? (`extranormal-${kind}` as const) : kind;
    this.modifiers.push({
      on: 'roll',
      trait: trait.id,
      add: this.perDie(priced, dice, '/bonus/dice'),
      once: true,
    });
  }

  private ability({ rank: wanted, ...named }: NonNullable<DesignDescription['ability']>) {
    const rule = findOption(this.ruleset, named)?.rule;
    if (!rule) {
      this.faults.add('/ability/name', `${this.ruleset.name} lists no option "${named.name}".`);
      return {};
    }
    const rank = wanted ?? rule.minRank ?? 1;
    const fault = rankFault(rule, rank);
    if (fault) this.faults.add('/ability/rank', fault);
    this.does.push(rule.name);
    this.chosen = readChoice(this.ruleset, this.sheet, rule, named, this.faults, '/ability');
    this.withoutDice(this.rules.ability * rule.price * rank, rule.name);
    return { option: rule.id, rank };
  }

  /** Prices dice, with a part of a die in proportion. @returns the dice as a modifier adds them */
  private perDie(effect: keyof DesignRules['perDie'], typed: string, pointer: string): string {
    const pips = this.faults.take(parseRating(this.ruleset, typed, pointer));
    if (pips === 0) this.faults.add(pointer, 'Give it some dice.');
    if (!pips) return '+0';
    this.dice += pips / DIE;
    const price = Math.ceil((this.rules.perDie[effect] * pips) / DIE);
    this.parts.push({ price, reason: effect.replaceAll('-', ' ') });
    return `+${Math.floor(pips / DIE)}D+${pips % DIE}`;
  }

  private withoutDice(price: number, reason: string): void {
    this.diceless += price;
    this.parts.push({ price, reason });
  }

  private conceal(): void {
    const { price, step } = this.rules.imperceptible;
    const steps = Math.ceil(this.dice) + Math.ceil(this.diceless / step);
    if (this.wanted.imperceptible) this.parts.push({ price: price * steps, reason: 'imperceptible' });
  }

  private size(targets: number): number {
    const { sizes, size: usual } = this.rules;
    const named = this.wanted.size ?? (targets > 1 ? undefined : usual);
    const size =
      named === undefined ? cheapest(sizes, (one) => one.targets >= targets) : findListed(sizes, named);
    if (size) this.parts.push({ price: size.price, reason: size.name });
    else this.faults.add('/size', `Choose a size that holds the targets: ${namesOf(sizes)}.`);
    return size?.targets ?? 1;
  }

  private range(): PowerRule['range'] {
    const { ranges, range: usual } = this.rules;
    const { range: wanted = usual } = this.wanted;
    const range =
      typeof wanted === 'string'
        ? findListed(ranges, wanted)
        : cheapest(ranges, ({ reach }) => typeof reach === 'number' && reach >= wanted);
    if (range) this.parts.push({ price: range.price, reason: range.name });
    else this.faults.add('/range', `Give a distance that a power can reach, or one of ${namesOf(ranges)}.`);
    return range?.reach;
  }

  private duration(): { rounds?: number; minutes?: number } {
    const { rounds, minutes } = this.wanted;
    const { durations } = this.rules;
    const { roundSeconds } = this.ruleset.combat;
    if (rounds !== undefined && minutes !== undefined)
      this.faults.add('/minutes', 'Give "rounds" or "minutes", not both.');
    const free = Math.max(1, Math.floor((durations[0]?.fromSeconds ?? 0) / roundSeconds));
    const seconds = minutes === undefined ? (rounds ?? free) * roundSeconds : minutes * 60;
    const price = durations.reduce((sum, { fromSeconds, everySeconds }, at) => {
      const inBand = Math.min(seconds, durations[at + 1]?.fromSeconds ?? Infinity) - fromSeconds;
      return sum + Math.ceil(Math.max(0, inBand) / everySeconds);
    }, 0);
    this.parts.push({ price, reason: 'duration' });
    return minutes === undefined ? { rounds: rounds ?? free } : { minutes };
  }

  /** Concentration and feedback make it easier, at a price. */
  private costs(): Pick<PowerRule, 'castingRounds' | 'also' | 'casterEffect'> {
    const { concentration: rounds = 0, feedback = 0 } = this.wanted;
    const { concentration, feedback: body } = this.rules;
    this.parts.push(
      { price: 0 - rounds, reason: 'concentration' },
      { price: 0 - feedback, reason: 'feedback' },
    );
    const loss: ModifierRule = { on: 'resistance', add: signed(-feedback * body.resistance) };
    return {
      castingRounds: rounds > 1 ? rounds : undefined,
      also:
        rounds > 0
          ? [{ skill: concentration.skill, difficulty: concentration.difficulty + rounds }]
          : undefined,
      casterEffect: feedback > 0 ? { modifiers: [loss], minutes: body.minutes } : undefined,
    };
  }

  /** Each nameless design is called after what it does, so that one does not take another's place on a target. */
  private nameFor(tradition: string): string {
    const name = this.does.length > 0 ? `${tradition} (${this.does.join(', ')})` : tradition;
    return Array.from(name).slice(0, LIMITS.nameLength).join('');
  }

  private usualSkill(): string {
    const { damage, protection, borrow } = this.wanted;
    const { skills } = this.rules;
    if ((damage ?? protection) !== undefined) return skills.damage;
    return borrow ? skills.borrowing : skills.changing;
  }

  private trait(typed: string, pointer: string): Trait | undefined {
    const trait = findTrait(this.ruleset, this.sheet, typed);
    if (!isRefusal(trait)) return trait;
    this.faults.add(pointer, `"${typed}" is no attribute or skill of this game.`);
    return undefined;
  }
}

type Priced = Readonly<Record<string, { name: string; price: number }>>;

const byPrice = <Items extends Priced>(items: Items) =>
  (Object.values(items) as Items[string][]).sort((a, b) => a.price - b.price || (a.name < b.name ? -1 : 1));

const cheapest = <Items extends Priced>(items: Items, fits: (item: Items[string]) => boolean) =>
  byPrice(items).find(fits);

const namesOf = (items: Priced): string =>
  listed(
    byPrice(items).map(({ name }) => name),
    'or',
  );
