import { own } from '../kernel/objects';
import { inPips, type Rating } from '../rulesets/rating';
import type { TraitRaised } from './events';
import type { Sheet, Skill } from './sheet';

export function raised(sheet: Sheet, { kind, trait, from, to, funds }: TraitRaised): Sheet {
  if (funds !== undefined) return { ...sheet, funds, fundsRating: to };
  const lift = <Held extends Skill>(held: readonly Held[], rises: (one: Held) => boolean): Held[] =>
    held.map((one) => (rises(one) ? { ...one, rating: inPips(one.rating + to - from) } : one));

  switch (kind) {
    case 'attribute':
      return {
        ...sheet,
        attributes: { ...sheet.attributes, [trait]: to },
        skills: lift(sheet.skills, ({ attribute }) => attribute === trait),
        specializations: lift(sheet.specializations, ({ attribute }) => attribute === trait),
      };
    case 'skill':
      return {
        ...sheet,
        skills: lift(sheet.skills, ({ id }) => id === trait),
        specializations: lift(sheet.specializations, ({ skill }) => skill === trait),
      };
    case 'specialization':
      return { ...sheet, specializations: lift(sheet.specializations, ({ id }) => id === trait) };
  }
}

export function lowered(sheet: Sheet, by: Rating): Sheet {
  const lower = <Held extends Skill>(held: Held): Held => {
    const floor = Math.min(held.rating, own(sheet.attributes, held.attribute) ?? 0);
    return { ...held, rating: inPips(Math.max(floor, held.rating - by)) };
  };
  return { ...sheet, skills: sheet.skills.map(lower), specializations: sheet.specializations.map(lower) };
}
