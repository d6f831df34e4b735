import { isGm } from '../../../rules/kernel/permission';
import { trackOf } from '../../../rules/rulesets/wound-track';
import { hitPoints, maxHitPoints } from '../../../rules/sheets/derived';
import { listedClause, nameClause, needed, onlyClauses, readClauses, wordClause } from '../reading/clauses';
import { asking, type Intent } from '../reading/intent';
import { UnreadLine } from '../reading/line';
import {
  asClause,
  difficultyClause,
  distanceClause,
  durationClause,
  oneOfTwo,
  roundsClause,
  stakeClauses,
  targetClause,
} from '../reading/options';
import {
  actingSheet,
  characterFor,
  type ChatTable,
  combatantFor,
  everyoneIn,
  fightOf,
  isInFight,
  isSomeone,
  referenceTo,
} from '../reading/table';
import type { ChatVerb, VerbLine } from './verb';

const AMOUNT = /((?:\d*d\d*|\d+)(?: ?[+-] ?\d+(?:d\d*)?)*)/;

const amountOf = (typed: string): object =>
  /^\d+$/.test(typed) ? { total: Number(typed) } : { dice: typed };

function readDamage({ rest, label }: VerbLine, table: ChatTable): Intent {
  const clauses = [
    distanceClause(),
    roundsClause,
    wordClause(new RegExp(`(?:for )?${AMOUNT.source}`), (amount) => ({ damage: amountOf(amount) })),
    nameClause(/vs\.?|against/, (amount) => ({ resistance: amountOf(amount) })),
    listedClause(table.ruleset.hazards, (hazard) => ({ hazard })),
    wordClause(/stun/, () => ({ stun: true })),
    wordClause(/energy/, () => ({ energy: true })),
    wordClause(/(?:no|ignoring|ignore) armou?r/, () => ({ armor: false })),
    targetClause(table, /to|on/),
    asClause(table),
  ];
  const isList = (text: string): boolean => text.split(/, ?| and /i).every(isSomeone(table));
  const { head, fields } = readClauses(rest, clauses, (text) => isSomeone(table)(text) || isList(text));
  const { as, target, ...more } = fields;
  if (!more.damage && !more.hazard) throw new UnreadLine('Say how much damage, as dice or as a total.');
  const body = { ...more, label };
  const whom = oneOfTwo(head, target) || as;
  if (!whom && more.resistance) return asking('damage', body);
  // A game master's active character is whoever is attacking, who is seldom the one to be hurt.
  if (!whom && isGm(table.actor)) throw new UnreadLine('Say who takes the damage.');

  const hurt = whom ? everyoneIn(table, whom) : [characterFor(table, undefined)];
  if (hurt.some((id) => isInFight(table, id)))
    return asking(
      'harm',
      { ...body, targets: hurt.map((combatant) => ({ combatant })) },
      fightOf(table).encounter.id,
    );
  const [only = '', another] = hurt;
  if (another) throw new UnreadLine('Outside a fight, name one character at a time.');
  return asking('damageCharacter', body, only);
}

async function readHealing({ rest, label }: VerbLine, table: ChatTable): Promise<Intent> {
  const clauses = [
    ...stakeClauses(table),
    wordClause(/fully|full|completely/, () => ({ fully: true })),
    wordClause(/(?:for |by )?(\d+)(?: ?hp)?/, (points) => ({ gain: Number(points) })),
    nameClause(/to/, 'wound'),
    nameClause(/with/, 'trait'),
    difficultyClause(table),
    asClause(table),
  ];
  const { head, fields } = readClauses(rest, clauses, isSomeone(table));
  const { as, fully, gain, ...more } = fields;
  if (gain === 0) throw new UnreadLine('Give at least 1 hit point.');
  const patient = head ? referenceTo(table, head) : characterFor(table, as);
  if (fully ?? gain ?? more.wound) return healOutright(table, patient, { ...more, fully, gain }, label);
  if (isInFight(table, patient)) {
    const body = { ...more, action: 'heal', target: patient, combatant: combatantFor(table, as), label };
    return asking('act', body, fightOf(table).encounter.id);
  }
  const healer = as === undefined && isGm(table.actor) ? actingSheet(table)?.id : characterFor(table, as);
  if (healer === undefined)
    throw new UnreadLine('Say who treats them with "as <healer>", or give the result.');
  return asking('healCharacter', { ...more, healer, label }, patient);
}

/** Heals without a roll, as only the game master may. A fight's `adjust` takes the hit points that are left, and not those that are gained. */
async function healOutright(
  table: ChatTable,
  patient: string,
  { fully, gain, ...more }: Record<string, unknown>,
  label: string | undefined,
): Promise<Intent> {
  table.admit('adjust');
  const { ruleset } = table;
  const sheet = await table.read(patient);
  const most = maxHitPoints(ruleset, sheet);
  if (gain !== undefined && most === null)
    throw new UnreadLine(`${sheet.name} has wound levels, and no hit points.`);
  const points = typeof gain === 'number' ? gain : fully ? (most ?? undefined) : undefined;
  const result = {
    ...(fully === true && most === null && { wound: trackOf(ruleset, sheet).unhurt.id }),
    ...more,
  };
  if (!isInFight(table, sheet.id))
    return asking('healCharacter', { ...result, hitPoints: points, label }, sheet.id);
  const left = points && Math.min(most ?? points, (hitPoints(ruleset, sheet) ?? 0) + points);
  const body = { ...result, hitPoints: left, combatant: sheet.id, reason: label ?? 'Healed' };
  return asking('adjust', body, fightOf(table).encounter.id);
}

const timeClauses = ({ ruleset }: ChatTable) => [
  durationClause,
  listedClause(ruleset.healing.activities, (activity) => ({ activity })),
];

export const HEALTH_VERBS: ChatVerb[] = [
  {
    names: ['damage', 'dmg', 'hurt', 'harm'],
    topic: 'Characters',
    usage: ['damage <name> <dice or total>', 'damage <name> <hazard>', 'damage <dice> vs <resistance>'],
    does: 'Deals damage that needs no roll to hit. You can add "stun", "energy", "no armor", and the height of a fall as "9 m". In a fight it is for the game master.',
    takes: 'someone',
    read: readDamage,
  },
  {
    names: ['heal', 'treat'],
    topic: 'Characters',
    usage: ['heal <name>', 'heal <name> fully', 'heal <name> to <wound level>', 'heal <name> <hit points>'],
    does: 'Your character treats someone. The game master may give the result instead.',
    takes: 'someone',
    read: readHealing,
  },
  {
    names: ['rest', 'short rest', 'long rest'],
    topic: 'Characters',
    usage: ['rest <number> days', 'rest short', 'rest long'],
    does: 'Your character rests, for minutes, hours, days or weeks.',
    read({ verb, rest, label }, table) {
      const length = wordClause(/(short|long)/, (typed) => ({ length: typed }));
      const words = needed(`${verb.replace('rest', '')}${rest}`.trim(), 'Say how long.');
      const { head, fields } = readClauses(
        words,
        [...timeClauses(table), length, asClause(table)],
        isSomeone(table),
      );
      const { as, ...more } = fields;
      return asking('restCharacter', { ...more, label }, characterFor(table, oneOfTwo(head, as)));
    },
  },
  {
    names: ['time', 'pass time'],
    topic: 'Game master',
    usage: ['time <number> days'],
    does: 'Lets minutes, hours, days or weeks pass for everyone.',
    read: ({ rest, label }, table) =>
      asking('passTime', { ...onlyClauses(needed(rest, 'Say how long.'), timeClauses(table)), label }),
  },
  {
    names: ['effect', 'end effect'],
    topic: 'Game master',
    usage: ['effect <effect> on <name> for <number> rounds', 'end effect <effect> on <name>'],
    does: 'Puts one of the game’s effects on someone, or one of your own with a modifier to every roll, such as "-1D".',
    takes: 'effect',
    read({ verb, rest }, table) {
      const lasting = [
        roundsClause,
        wordClause(/(?:for )?(\d+) min(?:ute)?s?/, (minutes) => ({ minutes: Number(minutes) })),
        wordClause(/([+-]\d+(?:d(?:\+\d+)?)?)/, (add) => ({ modifiers: [{ on: 'roll', add }] })),
      ];
      const ends = verb !== 'effect';
      const { head, fields } = readClauses(rest, [
        targetClause(table, /on|to|from/),
        ...(ends ? [] : lasting),
      ]);
      const { target, ...more } = fields;
      const name = needed(head, 'Say which effect.');
      const bearer = referenceTo(table, needed(target, 'Say who bears it.'));
      return ends ? asking('endEffect', {}, bearer, name) : asking('addEffect', { ...more, name }, bearer);
    },
  },
];
