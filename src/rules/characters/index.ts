import type { Rule } from '../rule';
import { checkCharacter } from './commands/check';
import { createCharacter } from './commands/create';
import { damageCharacter } from './commands/damage';
import { deleteCharacter, editCharacter } from './commands/edit';
import { equipGear } from './commands/equip';
import { healCharacter } from './commands/heal';
import { restCharacter } from './commands/rest';
import { spendPoints } from './commands/spend';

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
];
