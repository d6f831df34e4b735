import { slug } from '../../kernel/names';
import type { CharactersPart } from '../schema/characters';

interface Column {
  readonly skills?: string;
  readonly aliases?: string[];
  readonly extranormal?: true;
}

/** The attributes and skills of a game, written as its sheet lists them: each attribute, then its skills. */
export function traits(columns: Record<string, Column>): Pick<CharactersPart, 'attributes' | 'skills'> {
  const attributes: CharactersPart['attributes'] = {};
  const skills: CharactersPart['skills'] = {};
  for (const [name, { skills: list, ...rest }] of Object.entries(columns)) {
    const attribute = slug(name);
    attributes[attribute] = { name, order: Object.keys(attributes).length + 1, ...rest };
    for (const skill of list?.split(/,\s+/) ?? []) {
      // Two attributes may each have a skill of one name.
      const id = slug(slug(skill) in skills ? `${name} ${skill}` : skill);
      skills[id] = { name: skill, attribute, order: Object.keys(skills).length + 1 };
    }
  }
  return { attributes, skills };
}

/** What serves a purpose: the best of these skills, or else the attribute. */
export const roll = (attribute: string, ...skills: string[]) => ({
  attributes: [attribute],
  ...(skills.length > 0 && { skills }),
});
