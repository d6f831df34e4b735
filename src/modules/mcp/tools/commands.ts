// Some tools take one of several commands. These tables give the id of each command's operation.

export const commandNames = <Name extends string>(commands: Record<Name, string>): Name[] =>
  Object.keys(commands) as Name[];

export const FIGHT_ACTIONS = {
  respond: 'respond',
  'end-turn': 'endTurn',
  do: 'doMove',
  declare: 'declare',
  defend: 'defend',
  move: 'move',
  act: 'act',
  reload: 'reload',
  delay: 'delay',
  trigger: 'trigger',
  spend: 'spendInFight',
  combine: 'combineAttacks',
  drive: 'drive',
  ram: 'ram',
  shields: 'setShields',
  chase: 'chase',
  board: 'board',
  disembark: 'disembark',
};

export const FIGHT_RULINGS = {
  'set-up': 'createEncounter',
  start: 'startEncounter',
  join: 'joinEncounter',
  leave: 'leaveEncounter',
  adjust: 'adjust',
  'harm-several': 'harm',
  undo: 'undo',
  end: 'endEncounter',
};

export const CHARACTER_CHANGES = {
  edit: 'updateCharacter',
  'add-effect': 'addEffect',
  equip: 'equipGear',
  use: 'useOption',
  'spend-points': 'spendPoints',
  buy: 'buyGear',
  give: 'giveGift',
  advance: 'advanceCharacter',
  learn: 'learnPower',
};
