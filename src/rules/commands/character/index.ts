import type { Rule } from '../rule';
import { advanceTrait } from './advance';
import { awardPoints } from './award';
import { checkCharacter } from './check';
import { createCharacter } from './create';
import { damageCharacter } from './damage';
import { deleteCharacter, editCharacter } from './edit';
import { equipGear } from './equip';
import { healCharacter } from './heal';
import { importCharacters } from './import';
import { restCharacter } from './rest';
import { spendPoints } from './spend';

export const CHARACTER_RULES: readonly Rule[] = [
  createCharacter,
  editCharacter,
  deleteCharacter,
  checkCharacter,
  damageCharacter,
  healCharacter,
  restCharacter,
  spendPoints,
  equipGear,
  awardPoints,
  advanceTrait,
  importCharacters,
];
