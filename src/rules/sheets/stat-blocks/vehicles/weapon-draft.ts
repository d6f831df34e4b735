import { isRefusal } from '../../../kernel/refusal';
import { LIMITS } from '../../../kernel/limits';
import { findListed } from '../../../kernel/names';
import { defined } from '../../../kernel/objects';
import { ratingExample } from '../../../rulesets/rating';
import type { Ruleset } from '../../../rulesets/ruleset';
import { type Arc, ARCS, MAX_GUNS } from '../../../rulesets/schema/vehicle-stats';
import { knownSkill } from '../../find-trait';
import { arcNamed } from '../../vehicles/arcs';
import type { MountedWeaponDescription } from '../../vehicles/description';
import { vehicleRules } from '../../vehicles/vehicle';
import { unmasked } from '../text/marks';
import { NO_TRAITS } from '../traits';
import { cut, quotedText, type Warn } from '../warning';
import { type Head, isZero, NOTHING, numberAt, rangesAt, ratingAt, scaleAt, wholeAt } from './amounts';
import { entryText } from '../text/vehicles/entries';
import { ANY_LABEL, fieldLabelled, isMountField, type MountField } from '../text/vehicles/labels';
import { Remarks } from './remarks';

type Fields = { -readonly [Field in keyof MountedWeaponDescription]?: MountedWeaponDescription[Field] };

const LONGEST_NOTE = 2000;
const MAX_COUNT = 1_000_000;
const LABELLED = new RegExp(`^${ANY_LABEL} ?[:=]? ?`, 'iu');
const FLAGS = ['melee', 'energy', 'tractor', 'custom'] as const;
const ALL_ROUND = /^(?:turrets?|turreted|all|any|360)$/;
const ARC_FILLER = /^(?:arcs?|fire|firing|facing|fixed|only|and|or|round|around)$/;

/** What a weapon's name says of it, where its numbers are its own. */
export const impliedByName = (ruleset: Ruleset, name: string): Pick<Fields, 'energy' | 'tractor'> =>
  defined({
    energy: /laser|blaster|\bion\b|plasma/i.test(name) || undefined,
    tractor: (/\btractor\b/i.test(name) && vehicleRules(ruleset).tractor !== undefined) || undefined,
  });

/** The skill that a value begins with. One that the game lacks counts only if it is marked as an export marks it. */
export function skillAt(ruleset: Ruleset, text: string): Head<string> {
  const custom = /^(.{1,100}) \(custom\)$/.exec(text)?.[1];
  if (custom !== undefined) return [custom, ''];
  const name = /^[^:(,;.]{1,100}/.exec(text)?.[0] ?? '';
  const skill = knownSkill(ruleset, NO_TRAITS, name);
  return skill && [skill.name, text.slice(name.length)];
}

/** The quarters that some words name, or all of them for a turret. The rest is whatever else they say. */
function arcsAt(text: string): Head<readonly Arc[]> {
  const named = new Set<Arc>();
  const others = (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => {
    const arc = word.length > 9 ? undefined : arcNamed(word, '');
    return arc === undefined || isRefusal(arc) || !named.add(arc);
  });
  if (named.size === 0 && !others.some((word) => ALL_ROUND.test(word))) return undefined;
  const rest = others.filter((word) => !ALL_ROUND.test(word) && !ARC_FILLER.test(word));
  return [named.size > 0 ? [...named] : ARCS, rest.join(' ')];
}

function blastAt(text: string): Head<number[]> {
  const [whole = ''] = /^[\d./-]{1,80}/.exec(text) ?? [];
  const ends = whole.split('/').map((zone) => numberAt(zone.replace(/^\d+-/, ''), MAX_COUNT)?.[0] ?? NaN);
  const rises = ends.every((end, at) => end > (ends[at - 1] ?? 0));
  return rises && ends.length <= LIMITS.blastZones ? [ends, text.slice(whole.length)] : undefined;
}

/** `1/3` is one shot in three rounds. */
function everyAt(text: string): Head<number> {
  const [whole, rounds = '1'] =
    /^(?:(?:1 ?\/ ?|(?:once )?every )(100|[1-9]\d?)(?: (?:round|turn)s?)?|1)(?![\d/])/i.exec(text) ?? [];
  return whole === undefined ? undefined : [Number(rounds), text.slice(whole.length)];
}

/** A mounted weapon, as its fields come in. Nothing that it is given can make it one that the rules refuse. */
export class WeaponDraft {
  readonly fields: Fields = {};
  readonly notes = new Remarks('the weapon’s notes');
  private readonly given = new Set<string>();

  /** @param unit what the vehicle's ranges are measured in */
  constructor(
    private readonly ruleset: Ruleset,
    private readonly unit: string,
    readonly name: string,
  ) {}

  set(field: MountField, label: string, typed: string, warn: Warn): void {
    const { ruleset, fields, notes } = this;
    const value = unmasked(typed).trim();
    const words = entryText({ label, value });
    if (NOTHING.test(value)) return;
    const isInSpace = this.unit !== ruleset.combat.movement.unit;
    const slot = field === 'airRange' && !isInSpace ? 'range' : field;
    if (this.given.has(slot)) {
      notes.keep(words, warn, 'repeated', 'the first one stands');
      return;
    }
    this.given.add(slot);
    const take = <Value>(head: Head<Value>, wanted: string) => notes.take(head, words, warn, wanted);
    const whole = (most: number) => take(wholeAt(value, most), `write a whole number up to ${most}`);
    const rating = (text: string) =>
      take(ratingAt(ruleset, label, text, warn), `write ${ratingExample(ruleset)}`);

    if (slot === 'damage') fields.damage = rating(value.replace(/ ?(?:\/ ?ea(?:ch)?|each)\b/i, ''));
    else if (slot === 'fireControl') fields.fireControl = rating(value);
    else if (slot === 'range' && /^melee\.?$/i.test(value)) fields.melee = true;
    else if (slot === 'range')
      fields.range = take(rangesAt(value, this.unit), `write three rising distances in ${this.unit}`);
    else if (slot === 'arcs') fields.arcs = take(arcsAt(value), 'write fore, aft, port, starboard or turret');
    else if (slot === 'ammo') fields.ammo = whole(MAX_COUNT);
    else if (slot === 'difficulty') fields.difficulty = whole(1000);
    else if (slot === 'quantity')
      fields.quantity = take(countAt(value), `write a number from 1 to ${MAX_GUNS}`);
    else if (slot === 'rate') fields.every = take(everyAt(value), 'it fires once a round here, or as in 1/2');
    else if (slot === 'blast')
      fields.blast = take(blastAt(value), 'write where each zone ends, such as 3/8/16');
    else if (slot === 'scale') fields.scale = take(scaleAt(ruleset, value, warn), 'write a number');
    else if (slot === 'skill') this.setSkill(value, words, warn);
    else notes.note(words, warn);
  }

  private setSkill(value: string, words: string, warn: Warn): void {
    const skill = skillAt(this.ruleset, value);
    if (skill) this.fields.skill = this.notes.take(skill, words, warn, '');
    // "Starship gunnery" and "vehicle blasters" are what the game's usual skill stands for.
    else if (/gunnery|blasters|artillery/i.test(value)) this.notes.note(words, warn);
    else this.notes.keep(words, warn, 'unknown-skill', 'the game’s usual skill fires it');
  }

  /** Reads one clause of a list, such as `4D`, `range 1/3/7` or `forward arc`. Gives false if it is no detail. */
  detail(typed: string, warn: Warn): boolean {
    const clause = typed.replace(/^each:? /i, '');
    const [lead, label = ''] = LABELLED.exec(clause) ?? [];
    const field = fieldLabelled(label);
    const flag = FLAGS.find((one) => one === clause.toLowerCase());
    const read = (as: MountField, value = clause, name = ''): true => (this.set(as, name, value, warn), true);
    if (lead !== undefined && field === 'notes') this.notes.add(unmasked(clause.slice(lead.length)));
    else if (lead && field && isMountField(field) && /[:=]|^\S+(?: \S+)? [+-]?\d/.test(clause))
      read(field, clause.slice(lead.length), label);
    else if (flag) this.fields[flag] = true;
    else if (/^\+?\d{1,3} ?[dw]6?(?!\p{L})/iu.test(clause))
      read('damage', clause.replace(/ (?:damage|dmg)$/i, ''));
    else if (/^[\d¼½¾][^/]{0,20}\/[^/]{1,20}\/ ?[\d¼½¾]/.test(clause)) read('range');
    else if (/^[\p{L}\d+ ]{1,20}[ -]scale$/iu.test(clause)) read('scale', clause.slice(0, -6), 'scale');
    else if (/^\d{1,7} (?:shots?|rounds|carried)$/i.test(clause))
      read('ammo', clause.replace(/ .*/, ''), 'ammo');
    else if (/^(?:fires )?(?:once )?every \d/i.test(clause)) read('rate', clause.replace(/^fires /i, ''));
    else if (clause.length < 60 && arcsAt(clause)?.[1] === '') read('arcs');
    else return false;
    return true;
  }

  /** Reads a clause that is known to be about this weapon. */
  aside(clause: string, warn: Warn): void {
    if (this.detail(clause, warn)) return;
    if (/\b(?:arcs?|turret)\b/i.test(clause) && arcsAt(clause)) this.set('arcs', '', clause, warn);
    else this.notes.note(unmasked(clause), warn);
  }

  /** Undefined if it has no damage and is on no list. */
  finish(warn: Warn): MountedWeaponDescription | undefined {
    const { ruleset, fields } = this;
    const rules = vehicleRules(ruleset);
    const name = cut(this.name, LIMITS.nameLength).trim();
    if (fields.damage === undefined) {
      const listed = findListed(rules.weapons, name) ?? findListed(rules.weapons, name.replace(/s$/i, ''));
      if (!listed || this.given.has('damage')) return undefined;
      warn(
        'guessed',
        `${quotedText(name)} has no damage, so it has the numbers of the game’s ${listed.name}.`,
        listed.damage,
      );
      return defined({ ...fields, name: listed.name, custom: undefined, notes: this.noted(warn) });
    }
    if (name !== this.name) {
      warn('shortened', `${quotedText(this.name)} was cut to ${LIMITS.nameLength} characters.`);
      this.notes.add(this.name);
    }
    if (fields.tractor && !rules.tractor) {
      this.notes.keep('tractor', warn, 'unread-text', `${ruleset.name} has no tractor beams`);
      fields.tractor = undefined;
    }
    return defined({
      ...(!fields.custom && impliedByName(ruleset, name)),
      ...defined(fields),
      name,
      custom: true,
      fireControl:
        fields.fireControl !== undefined && isZero(fields.fireControl) ? undefined : fields.fireControl,
      notes: this.noted(warn),
    });
  }

  private noted = (warn: Warn): string | undefined =>
    this.notes.joined('; ', LONGEST_NOTE, warn) || undefined;
}

function countAt(text: string): Head<number> {
  const head = wholeAt(text, MAX_GUNS);
  return head?.[0] === 0 ? undefined : head;
}
