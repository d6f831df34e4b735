import { conflict, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { allOf, pointingAt } from '../../kernel/results';
import { findCharacter } from '../../sheets/find-character';
import { isDead } from '../../sheets/health';
import type { Sheet } from '../../sheets/sheet';
import type { Scene } from '../scene';

export const theLiving = ({ ruleset, characters }: Scene): Sheet[] =>
  [...characters.values()].filter((sheet) => !sheet.vehicle && !isDead(ruleset, sheet));

/** The living player characters, oldest first. */
export const theParty = (scene: Scene): Sheet[] => theLiving(scene).filter(({ kind }) => kind === 'pc');

/** Finds the characters that a list names, each once. */
export function charactersNamed(scene: Scene, names: readonly string[], field: string): Sheet[] | Refusal {
  const sheets = allOf(names.map((name, at) => pointingAt(`${field}/${at}`, findCharacter(scene, name))));
  if (isRefusal(sheets)) return sheets;
  const twice = sheets.findIndex((sheet, at) => sheets.indexOf(sheet) < at);
  return twice < 0 ? sheets : invalid('named-twice', `${field}/${twice}`, 'Name each character once.');
}

/** @param then what can be done once the fight is over, such as `pass time` */
export function checkNoFight({ encounters }: Scene, then: string): Refusal | undefined {
  const running = [...encounters.values()].find(({ status }) => status === 'running');
  return (
    running &&
    conflict('in-encounter', `The encounter "${running.name}" is running. Send its "end", and then ${then}.`)
  );
}
