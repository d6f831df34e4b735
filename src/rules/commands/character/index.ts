import type { Rule } from '../rule';
import { advanceTrait } from './advance';
import { awardPoints } from './award';
import { castPower } from './cast';
import { checkCharacter } from './check';
import { contestRule } from './contest';
import { createCharacter } from './create';
import { damageCharacter } from './damage';
import { deleteCharacter, editCharacter } from './edit';
import { addEffect, endEffect, useOption } from './effects';
import { equipGear } from './equip';
import { healCharacter } from './heal';
import { importCharacters } from './import';
import { buyOption, learnPower } from './learn';
import { restCharacter } from './rest';
import { spendPoints } from './spend';

export const CHARACTER_RULES: readonly Rule[] = [
  createCharacter,
  editCharacter,
  deleteCharacter,
  checkCharacter,
  contestRule,
  damageCharacter,
  healCharacter,
  restCharacter,
  spendPoints,
  equipGear,
  awardPoints,
  advanceTrait,
  importCharacters,
  addEffect,
  endEffect,
  useOption,
  castPower,
  buyOption,
  learnPower,
];
