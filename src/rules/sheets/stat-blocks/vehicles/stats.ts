import { listed } from '../../../kernel/chat';
import { findListed, findNamed } from '../../../kernel/names';
import { defined, own } from '../../../kernel/objects';
import { isRefusal } from '../../../kernel/refusal';
import { parseRating, ratingExample } from '../../../rulesets/rating';
import type { Ruleset } from '../../../rulesets/ruleset';
import { VEHICLE_PARTS } from '../../../rulesets/schema/vehicle-damage';
import { MAX_DRIVE, MAX_SEATS, MAX_VEHICLE_MOVE } from '../../../rulesets/schema/vehicle-stats';
import { knownSkill } from '../../find-trait';
import { readShieldSetting } from '../../vehicles/arcs';
import type { VehicleEdit } from '../../vehicles/description';
import { MAX_PART_LOSS } from '../../vehicles/take-hit';
import { vehicleRules } from '../../vehicles/vehicle';
import { NO_TRAITS } from '../traits';
import type { Warn } from '../warning';
import {
  costAt,
  type Head,
  isZero,
  moveAt,
  NOTHING,
  numberAt,
  priceAt,
  ratingAt,
  scaleAt,
  wholeAt,
  withoutFraction,
} from './amounts';
import type { CraftField } from '../text/vehicles/labels';
import type { Remarks } from './remarks';
import { skillAt } from './weapon-draft';

/** A field as its source has it. */
export interface GivenField {
  readonly label: string;
  readonly value: string;
  readonly words: string;
  readonly warn: Warn;
}

export type SettledStats = VehicleEdit & { readonly class: string };

/** What a game's usual class of craft stands for, in games that have no motors too. */
const ON_THE_SURFACE = /^(?:land|water|ground|sea)(?: vehicles?)?$/i;

export function craftClassNamed(ruleset: Ruleset, value: string): string | undefined {
  const { classes, usualClass } = vehicleRules(ruleset);
  return ON_THE_SURFACE.test(value) ? usualClass : findNamed(classes, value.replace(/ vehicles?$|\.$/i, ''));
}

export const unitOfClass = (ruleset: Ruleset, craft: string): string =>
  own(vehicleRules(ruleset).classes, craft)?.unit ?? ruleset.combat.movement.unit;

/** Makes a vehicle's numbers of its fields, which bear on each other: crew on seats, and class on Move and cover. */
export class StatsReader {
  /** @param source its `warn` is for what concerns no one field */
  constructor(
    private readonly ruleset: Ruleset,
    private readonly given: ReadonlyMap<CraftField, GivenField>,
    private readonly notes: Remarks,
    private readonly source: { readonly name?: string; readonly isStarship?: boolean; readonly warn: Warn },
  ) {}

  private value<Value>(
    field: CraftField,
    head: (value: string, given: GivenField) => Head<Value>,
    wanted: string,
  ) {
    const given = this.given.get(field);
    return given && this.notes.take(head(given.value, given), given.words, given.warn, wanted);
  }

  private rating(field: CraftField): string | undefined {
    const { ruleset } = this;
    return this.value(
      field,
      (value, { label, warn }) =>
        field === 'toughness' && NOTHING.test(value)
          ? undefined
          : ratingAt(ruleset, label, value, warn, field === 'maneuverability'),
      `write ${ratingExample(ruleset)}`,
    );
  }

  read(): SettledStats {
    const { ruleset } = this;
    const rules = vehicleRules(ruleset);
    const shields = this.rating('shields');
    const craft = this.craftClass(shields);
    const isShip = rules.classes[craft]?.starship === true;
    const cover = this.given.get('cover');
    const enclosed = cover ? /^(?:full|100 ?%|enclosed)/i.test(cover.value) : isShip;
    if (cover && !/^(?:full|none)\.?$/i.test(cover.value)) this.notes.note(cover.words, cover.warn);
    return defined({
      class: craft,
      skill: this.skill(),
      scale: this.scale(craft),
      ...this.movement(craft),
      toughness: this.rating('toughness'),
      armor: this.rating('armor'),
      maneuverability: this.rating('maneuverability') ?? '0',
      shields,
      arcs: this.value(
        'split',
        (value) => splitAt(ruleset, value, shields),
        'write a share of the shields for each quarter, as in "fore 1D"',
      ),
      ...this.seating(),
      enclosed,
      hover: this.value(
        'hover',
        (value) => hoverAt(ruleset, value),
        'write yes or no, in a game with hovering vehicles',
      ),
      drive: this.drive(),
      ...this.prices(),
      health: this.health(),
    });
  }

  private craftClass(shields: string | undefined): string {
    const { classes, usualClass, templates } = vehicleRules(this.ruleset);
    const value = (field: CraftField): string => this.given.get(field)?.value ?? '';
    const named = this.given.has('class') ? craftClassNamed(this.ruleset, value('class')) : undefined;
    const isDrawn = /animal|team/i.test(value('move')) || this.given.has('drawn');
    if (isDrawn && own(classes, 'muscle') && (named === undefined || ON_THE_SURFACE.test(value('class'))))
      return 'muscle';
    if (named !== undefined) return named;

    const starship = Object.keys(classes)
      .sort()
      .find((id) => classes[id]?.starship);
    const isShip =
      this.source.isStarship ??
      ((['spaceMove', 'drive', 'hyperdrive'] as const).some((field) => this.given.has(field)) ||
        /space/i.test(value('move')) ||
        /^(?:starfighter|capital)/i.test(value('scale')) ||
        (!isZero(shields ?? '0') && !this.given.has('cover') && !/k[mp]h/i.test(value('move'))));
    if (isShip && starship !== undefined) return starship;

    const listedClass = findListed(templates, this.source.name ?? '')?.class;
    if (listedClass !== undefined) return listedClass;
    const pilots = (id: string): boolean =>
      classes[id]?.pilot.skills?.includes(knownSkill(this.ruleset, NO_TRAITS, value('skill'))?.id ?? '') ===
      true;
    const others = pilots(usualClass) ? [] : Object.keys(classes).sort().filter(pilots);
    if (others.length > 0)
      this.given.get('skill')?.warn(
        'guessed',
        `It is taken to be ${classes[usualClass]?.name ?? usualClass}. If it is not, add ${listed(
          others.map((id) => `"Class: ${id}"`),
          'or',
        )}.`,
      );
    return usualClass;
  }

  private skill(): string | undefined {
    const given = this.given.get('skill');
    if (!given || NOTHING.test(given.value)) return undefined;
    const head = skillAt(this.ruleset, given.value);
    if (head) return this.notes.take(head, given.words, given.warn, '');
    this.notes.keep(given.words, given.warn, 'unknown-skill', 'the usual skill of its class pilots it');
    return undefined;
  }

  /** The books give their ships no scale, and one of a person's size would be no match for the game's own. */
  private scale(craft: string): number | undefined {
    const { classes, templates } = vehicleRules(this.ruleset);
    if (this.given.has('scale'))
      return this.value('scale', (value, { warn }) => scaleAt(this.ruleset, value, warn), 'write a number');
    const scales = Object.values(templates).flatMap((one) => (one.class === craft ? (one.scale ?? []) : []));
    const scale = classes[craft]?.starship && scales.length > 0 ? Math.min(...scales) : undefined;
    const warn = this.source.warn;
    if (scale === undefined) warn('missing-attribute', 'It has no Scale, so it is the size of a person.');
    else warn('guessed', `It has no Scale, so it has the ${scale} of the game’s smallest ship.`, `${scale}`);
    return scale;
  }

  private movement(craft: string): VehicleEdit {
    const { ruleset, given } = this;
    const [move, space] = [given.get('move'), given.get('spaceMove')];
    if (move && space) this.notes.note(move.words, move.warn);
    const field = space ? 'spaceMove' : 'move';
    const isDrawn = !space && /animal|team/i.test(move?.value ?? '');
    const drawn = this.value(
      isDrawn ? 'move' : 'drawn',
      shareAt,
      'write a share of its team’s Move, such as 50%',
    );
    const also = isDrawn ? given.get('drawn') : undefined;
    if (also) this.notes.note(also.words, also.warn);
    if (isDrawn) return { drawn };
    if (!move && !space) this.source.warn('missing-attribute', 'It has no Move, so it stands still.');
    const unit = unitOfClass(this.ruleset, craft);
    return {
      drawn,
      move: vehicleRules(ruleset).moveInDice
        ? this.value(
            field,
            (value, { label, warn }) =>
              /^0$|d/i.test(value) ? ratingAt(ruleset, label, value, warn) : undefined,
            `${ruleset.name} gives Move in dice`,
          )
        : this.value(
            field,
            (value) => moveAt(value, unit, MAX_VEHICLE_MOVE),
            `write the distance of one round, in ${unit}`,
          ),
    };
  }

  /** Beside a crew, passengers are the others aboard. The books' tables have no crew, and count everyone. */
  private seating(): VehicleEdit {
    const count = (field: CraftField) =>
      this.value(
        field,
        (value) => aboardAt(value, field !== 'crew'),
        `write a whole number up to ${MAX_SEATS}`,
      );
    const [crew, passengers] = [count('crew'), count('passengers')];
    const isUnlimited = this.given.get('seats')?.value === 'any';
    const stated = isUnlimited ? undefined : count('seats');
    const among = /\((?:\d{1,7}[-–])?(\d{1,6})(?: crew)?\)/i.exec(
      this.given.get('passengers')?.value ?? '',
    )?.[1];
    const gunners = /gunners?:? (\d{1,3}(?:,\d{3})?)/i.exec(this.given.get('crew')?.value ?? '')?.[1] ?? '0';
    const others = Number(gunners.replace(',', '')) + (passengers ?? 0);
    const summed = passengers === undefined || isUnlimited ? undefined : (crew ?? 0) + others;
    const [seats, needed] = [stated ?? summed, crew ?? (among === undefined ? undefined : Number(among))];
    const fits = seats === undefined || (seats <= MAX_SEATS && seats >= (needed ?? 0));
    const told = (['crew', 'passengers', 'seats'] as const).flatMap(
      (field) => this.given.get(field)?.words ?? [],
    );
    if (!fits)
      this.notes.keep(
        told.join(', '),
        this.source.warn,
        'unreadable-value',
        `the seats count the crew, and are ${MAX_SEATS} at most`,
      );
    else if ((stated !== undefined || isUnlimited) && passengers) this.notes.add(told.join(', '));
    return { crew: needed, seats: fits && seats !== 0 ? seats : undefined };
  }

  /** A hyperdrive's multiplier lengthens a trip, and a drive's rating shortens it. */
  private drive(): number | undefined {
    const rated = (value: string, most: number): Head<number> => {
      const head = NOTHING.test(value)
        ? ([0, ''] as const)
        : numberAt(withoutFraction(value.replace(/^(?:[x×]|class) ?/i, '').replace(/^1\/2\b/, '½')), most);
      return head && !/^\/\d/.test(head[1]) && (head[0] === 0 || head[0] >= 0.01) ? head : undefined;
    };
    const rating = this.value('drive', (value) => rated(value, MAX_DRIVE), 'write its rating, such as 0.5');
    const multiplier = this.value(
      'hyperdrive',
      (value) => rated(value, 100),
      'write a multiplier, such as x2',
    );
    const given = this.given.get('hyperdrive');
    if (!given || !multiplier) return rating === 0 ? undefined : rating;
    const drive = rating ?? Math.round(1000 / multiplier) / 1000;
    if (drive !== multiplier)
      this.notes.keep(
        given.words,
        given.warn,
        'guessed',
        `its drive has the rating ${drive}, which divides the time of a jump`,
        `${drive}`,
      );
    return drive === 0 ? undefined : drive;
  }

  /** The Fantasy book has both in one: `D (30 G)`. */
  private prices(): VehicleEdit {
    const { ruleset } = this;
    const found: { price?: number; cost?: number } = {};
    for (const field of ['cost', 'price'] as const) {
      const given = this.given.get(field);
      if (!given || NOTHING.test(given.value)) continue;
      const price = field === 'price' ? priceAt(ruleset, given.value) : undefined;
      const cash = price ? price[1].replace(/^ ?\(/, '') : given.value;
      const cost = found.cost === undefined ? costAt(ruleset, cash) : undefined;
      Object.assign(found, defined({ price: price?.[0], cost: cost?.[0] }));
      // "$$$" and "not for sale" are words.
      if (!/\d/.test(given.value) && !price) this.notes.note(given.words, given.warn);
      else
        this.notes.take(cost ?? price, given.words, given.warn, `name one of the coins of ${ruleset.name}`);
    }
    return found;
  }

  private health(): VehicleEdit['health'] {
    const { levels } = vehicleRules(this.ruleset).damage.injury;
    const level = (value: string): Head<string> => {
      const id = findNamed(levels, value.replace(/\.$/, ''));
      return id === undefined ? undefined : [id, ''];
    };
    const wound = this.value('condition', level, 'it is no level of damage');
    const damaged = this.value('parts', partsAt, 'write what each has lost, as in "1 engine, 2 weapons"');
    return wound === undefined && damaged === undefined ? undefined : defined({ wound, damaged });
  }
}

/** `5`, `29,000` or `5–6`, of which a crew is the least and the passengers the most. */
function aboardAt(value: string, isMost: boolean): Head<number> {
  const least = wholeAt(value, MAX_SEATS);
  const most = least && wholeAt(/^ ?(?:[-–]|to|or) ?(\d.*)/.exec(least[1])?.[1] ?? 'x', MAX_SEATS);
  return least && most && isMost ? [most[0], value] : least;
}

function shareAt(value: string): Head<number> {
  const percent = Number(/(\d{1,3}(?:\.\d{1,12})?) ?%/.exec(value)?.[1]);
  const rest = /^(?:animal['’]?s move ?[x×] ?)?[\d.]+ ?%$/i.test(value) ? '' : value;
  return percent >= 1 && percent <= 100 ? [Number((percent / 100).toPrecision(12)), rest] : undefined;
}

function hoverAt(ruleset: Ruleset, value: string): Head<boolean> {
  if (NOTHING.test(value)) return [false, ''];
  return /^yes\.?$/i.test(value) && vehicleRules(ruleset).hover ? [true, ''] : undefined;
}

function splitAt(ruleset: Ruleset, value: string, shields = '0'): Head<Record<string, string>> {
  const shares = value.split(/[,;] ?/, 5).map((share) => /^(\p{L}{1,9}):? (\S{1,9})$/u.exec(share));
  const arcs = Object.fromEntries(shares.map((share) => [share?.[1] ?? '', share?.[2] ?? '']));
  const most = parseRating(ruleset, shields);
  const isRead = !isRefusal(most) && !isRefusal(readShieldSetting(ruleset, arcs, most));
  return isRead && Object.keys(arcs).length === shares.length ? [arcs, ''] : undefined;
}

function partsAt(value: string): Head<Record<string, number>> {
  const lost: Record<string, number> = {};
  for (const loss of value.toLowerCase().split(/[,;] ?/)) {
    const [count, name] = wholeAt(loss, MAX_PART_LOSS) ?? [];
    const part = VEHICLE_PARTS.find((one) => one === name?.trim());
    if (count === undefined || part === undefined || part in lost) return undefined;
    lost[part] = count;
  }
  return [lost, ''];
}
