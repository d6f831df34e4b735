import { damageCharacter } from '../character/damage';
import { deleteCharacter } from '../character/edit';
import { addEffect, endEffect } from '../character/effects';
import type { Rule } from '../rule';
import { forVehicles } from './adapter';
import { importVehicles } from './import';
import { jumpVehicle } from './jump';
import { createVehicle, editVehicle } from './life';
import { repairVehicle } from './repair';

export const deleteVehicle = forVehicles('vehicle-delete', deleteCharacter);
export const damageVehicle = forVehicles('vehicle-damage', damageCharacter);
export const addVehicleEffect = forVehicles('vehicle-effect-add', addEffect);
export const endVehicleEffect = forVehicles('vehicle-effect-end', endEffect);

export const VEHICLE_RULES: readonly Rule[] = [
  createVehicle,
  editVehicle,
  deleteVehicle,
  damageVehicle,
  addVehicleEffect,
  endVehicleEffect,
  repairVehicle,
  jumpVehicle,
  importVehicles,
];
