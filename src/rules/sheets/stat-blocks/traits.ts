import { listed } from '../../kernel/chat';
import { nameKey, slug } from '../../kernel/names';
import { own } from '../../kernel/objects';
import { printRating, storedRating, type Rating } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import type {
  Description,
  RatedName,
  SkillDescription,
  SpecializationDescription,
} from '../creation/description';
import { attributeTrait, inOrder, isExtranormal } from '../traits';
import { quotedText, type Warn } from './warning';

/** A sheet with no traits, for asking about a skill as the ruleset alone knows it. */
export const NO_TRAITS = { attributes: {}, skills: [], specializations: [] };

/** Gathers one character's traits from any source, and says what is odd about them. */
export class TraitCollector {
  private readonly attributes = new Map<string, string>();
  private readonly skills: SkillDescription[] = [];
  private readonly specializations: SpecializationDescription[] = [];
  private readonly keys = new Set<string>();
  private readonly checks: (() => void)[] = [];

  constructor(private readonly ruleset: Ruleset) {}

  addAttribute(id: string, rating: string, warn: Warn): void {
    if (this.isNew(`/${id}`, `${this.nameOf(id)} ${rating}`, warn)) this.attributes.set(id, rating);
  }

  /** @param key what tells two skills of one name apart, such as the id of a listed one */
  addSkill({ name, rating }: RatedName, key: string, attribute: string, warn: Warn): void {
    if (!this.isNew(nameKey(slug(key)), `${name} ${rating}`, warn)) return;
    this.skills.push({ name, rating, attribute: this.nameOf(attribute) });
    this.checkAgainst(attribute, { name, rating }, warn);
  }

  addSpecialization(skill: string, { name, rating }: RatedName, attribute: string, warn: Warn): void {
    const whole = `${skill}: ${name}`;
    if (!this.isNew(`${nameKey(slug(skill))}:${nameKey(slug(name))}`, `${whole} ${rating}`, warn)) return;
    this.specializations.push({ skill, name, rating, attribute: this.nameOf(attribute) });
    this.checkAgainst(attribute, { name: whole, rating }, warn);
  }

  /** @param warn where to say what is missing */
  finish(warn: Warn): Pick<Description, 'attributes' | 'skills' | 'specializations'> {
    const { ruleset, attributes, skills, specializations } = this;
    for (const check of this.checks) check();
    const missing = inOrder(ruleset.attributes).filter(
      (id) => !attributes.has(id) && !isExtranormal(ruleset, id),
    );
    if (missing[0] !== undefined) {
      const names = listed(
        missing.map((id) => this.nameOf(id)),
        'and',
      );
      const least = printRating(ruleset, this.ratingOf(missing[0]));
      warn(
        'missing-attribute',
        `${names} ${missing.length > 1 ? 'are missing, and stand' : 'is missing, and stands'} at ${least}.`,
      );
    }
    return {
      attributes: [...attributes].map(([id, rating]) => ({ name: this.nameOf(id), rating })),
      skills,
      specializations,
    };
  }

  private nameOf = (attribute: string): string => own(this.ruleset.attributes, attribute)?.name ?? attribute;

  hasAttribute = (id: string): boolean => this.attributes.has(id);

  ratingOf(id: string): Rating {
    const given = this.attributes.get(id);
    const rating = given === undefined ? undefined : storedRating(this.ruleset, given);
    return rating ?? attributeTrait(this.ruleset, { attributes: {} }, id).rating;
  }

  private isNew(key: string, name: string, warn: Warn): boolean {
    if (this.keys.has(key))
      warn(
        'repeated',
        `${quotedText(name)} was left out: the trait is given twice, and its first rating stands.`,
      );
    return !this.keys.has(key) && Boolean(this.keys.add(key));
  }

  /** An attribute may come after its skills, so this waits for the end. */
  private checkAgainst(attribute: string, { name, rating }: RatedName, warn: Warn): void {
    this.checks.push(() => {
      const least = this.ratingOf(attribute);
      if ((storedRating(this.ruleset, rating) ?? least) >= least) return;
      const above = `${this.nameOf(attribute)} ${printRating(this.ruleset, least)}`;
      warn(
        'below-attribute',
        `${quotedText(`${name} ${rating}`)} is below ${above}. It was kept as written.`,
      );
    });
  }
}
