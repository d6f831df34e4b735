import { findNamed } from '../../../rules/kernel/names';
import { RANGES } from '../../../rules/rulesets/range';
import {
  type Clause,
  type LineFields,
  listedClause,
  nameClause,
  needed,
  readClauses,
  wordClause,
} from '../reading/clauses';
import { asking, type Intent } from '../reading/intent';
import { UnreadLine } from '../reading/line';
import {
  asClause,
  difficultyClause,
  distanceClause,
  oneOfTwo,
  secrecyClauses,
  stakeClauses,
  targetClause,
} from '../reading/options';
import {
  characterFor,
  type ChatTable,
  choiceOf,
  combatantFor,
  everyoneIn,
  fightOf,
  foesNamed,
  isGear,
  isInFight,
  isSomeone,
} from '../reading/table';
import type { ChatVerb, VerbLine } from './verb';

const RANGE = new RegExp(`(?:at )?(${RANGES.join('|').replace('-', '[- ]?')})(?: range)?`);

const PLACING = [
  wordClause(RANGE, (range) => ({ range })),
  distanceClause({ before: /(?:at |from )?/ }),
  wordClause(/(\d+)% cover|cover (\d+)%?/, (before, after) => ({ cover: Number(before || after) })),
];

function attackClauses(table: ChatTable): Clause[] {
  const { options, attackOptions } = table.ruleset.combat;
  const calledShot = listedClause(options.calledShots, (id) => ({ calledShot: id }));
  return [
    ...stakeClauses(table),
    ...PLACING,
    (text) => calledShot(text.replace(/^(in|at) the /i, '')),
    nameClause(
      /with/,
      (weapon) => ({ weapon: isGear(table)(weapon) ? weapon : weapon.replace(/^(an?|the|my) /i, '') }),
      isGear(table),
    ),
    targetClause(table, /at/),
    asClause(table),
    wordClause(/unarmed/, () => ({ weapon: 'unarmed' })),
    wordClause(/all[- ]?out/, () => ({ allOut: true })),
    wordClause(/(?:on )?stun/, () => ({ stun: true })),
    listedClause(attackOptions, (id) => ({ options: [id] })),
  ];
}

/** Reads `bandit with dagger`, or for a throw `dagger at bandit`, as the body of an attack. */
export function readAttack(table: ChatTable, text: string, isThrow = false): LineFields {
  fightOf(table);
  const { head, fields } = readClauses(
    text,
    attackClauses(table),
    isThrow ? isGear(table) : isSomeone(table),
  );
  const { as, target, weapon, ...more } = fields;
  const attacker = combatantFor(table, as);
  const whom = isThrow ? target : oneOfTwo(head, target);
  if (!whom) {
    const foes = foesNamed(table, attacker);
    throw new UnreadLine(`Say whom to attack${foes.length > 0 ? `: ${choiceOf(foes)}` : ''}.`);
  }
  const [first, ...others] = everyoneIn(table, whom);
  return {
    ...more,
    attacker,
    ...(others.length > 0
      ? { targets: [first, ...others].map((combatant) => ({ combatant })) }
      : { target: first }),
    weapon: isThrow ? oneOfTwo(head, weapon) || undefined : weapon,
  };
}

const attacking =
  (more: object = {}) =>
  ({ verb, rest, label }: VerbLine, table: ChatTable): Intent =>
    asking(
      'attack',
      { ...more, ...readAttack(table, rest, verb === 'throw'), label },
      fightOf(table).encounter.id,
    );

function readCasting({ rest, label }: VerbLine, table: ChatTable): Intent {
  const clauses = [
    ...[...stakeClauses(table), ...PLACING, ...secrecyClauses],
    ...[targetClause(table), difficultyClause(table), asClause(table), nameClause(/for/, 'trait')],
  ];
  const isPower = (name: string): boolean => findNamed(table.ruleset.powers ?? {}, name) !== undefined;
  const { head, fields } = readClauses(rest, clauses, isPower);
  const { as, target, ...more } = fields;
  const power = needed(head, 'Say which power.');
  const targets = target === undefined ? [] : everyoneIn(table, target);
  const body = { ...more, power, ...(targets.length > 1 ? { targets } : { target: targets[0] }), label };
  const combatant = combatantFor(table, as);
  return combatant !== undefined && isInFight(table, combatant)
    ? asking('cast', { ...body, combatant }, fightOf(table).encounter.id)
    : asking('castPower', body, characterFor(table, as));
}

export const ATTACK_VERBS: ChatVerb[] = [
  {
    names: ['attack', 'hit', 'shoot'],
    topic: 'Fights',
    usage: ['attack <foe> with <weapon>'],
    does: 'Attacks, by default with the weapon in hand. You can add "2 cp", "fp", "+1D", a range such as "long", "50% cover", "all-out", "stun", or one of the game’s called shots or maneuvers.',
    takes: 'combatant',
    read: attacking(),
  },
  {
    names: ['throw'],
    topic: 'Fights',
    usage: ['throw <weapon> at <foe>'],
    does: 'Throws a weapon. A blast may have several targets.',
    takes: 'gear',
    read: attacking({ thrown: true }),
  },
  {
    names: ['cast'],
    topic: 'Fights',
    usage: [
      'cast <power> at <target>',
      'cast <power> vs <difficulty>',
      'cast <power> for <attribute or skill>',
    ],
    does: 'Casts a power, in a fight or outside one.',
    takes: 'power',
    read: readCasting,
  },
];
