import type { Faults } from '../../kernel/faults';
import { findListed, findNamed } from '../../kernel/names';
import { defined } from '../../kernel/objects';
import { pointerStep } from '../../kernel/refusal';
import { parseRating } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import { levelNamed, trackOf, type WoundTrack } from '../../rulesets/wound-track';
import { cappedPoints, hitPoints, maxHitPoints, maxPoints } from '../derived';
import { findAttribute } from '../find-trait';
import { isDead, isHurt, unhurt } from '../health';
import { fundsWritten } from '../money/funds';
import { listPoints, pointKindNamed, pointsOf } from '../points';
import type { Health, NewSheet, Points } from '../sheet';
import { findGear, isWeapon, weaponsOf } from '../weapons';
import type { SheetEdit } from './description';
import { readGear } from './revise-gear';
import { reviseHealth } from './revise-health';
import { reviseOptions } from './revise-options';
import { type Pointers, reviseTraits } from './revise-traits';

/** The fields that go on the sheet as they were written. */
const AS_WRITTEN = [
  'name',
  'kind',
  'externalId',
  'open',
  'freeform',
  'fallen',
  'vocation',
  'woundLevels',
  'funds',
  'cash',
  'advantages',
  'disadvantages',
  'specialAbilities',
  'personality',
  'notes',
] as const satisfies (keyof SheetEdit & keyof NewSheet)[];

function scaleGiven(
  { name, sizes = {} }: Ruleset,
  { scale, size }: SheetEdit,
  faults: Faults,
): number | undefined {
  if (size === undefined) return scale;
  const named = findListed(sizes, size);
  if (scale !== undefined) faults.add('/size', 'Give "size" or "scale", not both.');
  else if (!named)
    faults.add('/size', `${name} lists no size "${size}". Give a "scale", or one of the ruleset's "sizes".`);
  return named?.scale;
}

/** Writes a revision onto a sheet. It checks that everything makes sense in the game, and no budget. */
export function revise(
  ruleset: Ruleset,
  old: NewSheet,
  revision: SheetEdit,
  faults: Faults,
  at: Pointers = new Map(),
): NewSheet {
  const { species, capped, strengthDamage, woundThresholds } = revision;
  const traits = reviseTraits(ruleset, old, revision, faults, at);
  const kind =
    species === undefined ? old.species : species && (findNamed(ruleset.species, species) ?? species);
  const track = trackOf(ruleset, { species: kind });
  const written: Partial<NewSheet> = Object.fromEntries(AS_WRITTEN.map((field) => [field, revision[field]]));
  const sheet: NewSheet = {
    ...old,
    ...traits,
    ...defined<Partial<NewSheet>>({
      ...written,
      scale: scaleGiven(ruleset, revision, faults),
      species: kind,
      fundsRating: fundsWritten(ruleset, old, revision.funds),
      capped: capped && [
        ...new Set(
          capped.flatMap(
            (name, index) => faults.take(findAttribute(ruleset, name, `/capped/${index}`)) ?? [],
          ),
        ),
      ],
      strengthDamage:
        typeof strengthDamage === 'string'
          ? faults.take(parseRating(ruleset, strengthDamage, '/strengthDamage'))
          : strengthDamage,
      woundThresholds: woundThresholds && readThresholds(track, woundThresholds, faults),
      stats: { ...old.stats, ...defined(revision.stats ?? {}) },
      gear: revision.gear && readGear(ruleset, traits, revision.gear, faults),
    }),
  };
  if (sheet.stats.hitPoints === 0) faults.add('/stats/hitPoints', 'A character needs at least 1 hit point.');
  return {
    ...sheet,
    ...reviseOptions(ruleset, old, sheet, revision, faults),
    inHand: reviseHand(ruleset, sheet, revision, faults),
    points: revisePoints(ruleset, sheet, revision, faults),
    health:
      track === trackOf(ruleset, old)
        ? healthOf(ruleset, old, sheet, revision, faults)
        : healthInNewBody(ruleset, old, sheet, revision, faults),
  };
}

/** A wound means nothing on another track, so someone who is hurt needs new health along with a new body. */
function healthInNewBody(
  ruleset: Ruleset,
  old: NewSheet,
  sheet: NewSheet,
  { health }: SheetEdit,
  faults: Faults,
): Health {
  if (isHurt(ruleset, old) && health?.wound === undefined && health?.hitPoints === undefined)
    faults.add(
      '/species',
      `${old.name} is hurt, and that species takes damage in another way. Give its "health" too.`,
    );
  const fresh = { ...unhurt(ruleset, sheet), conditions: old.health.conditions };
  return reviseHealth(ruleset, { ...sheet, health: fresh }, health ?? {}, faults);
}

/** Health that nobody edits stays as it is, unless a new maximum moves the level. */
function healthOf(
  ruleset: Ruleset,
  old: NewSheet,
  sheet: NewSheet,
  revision: SheetEdit,
  faults: Faults,
): Health {
  const resized = maxHitPoints(ruleset, sheet) !== maxHitPoints(ruleset, old) && !isDead(ruleset, old);
  if (!revision.health && !resized) return sheet.health;
  const { wound, hitPoints: given } = revision.health ?? {};
  const left = given ?? (resized && wound === undefined ? hitPoints(ruleset, sheet) : null) ?? undefined;
  const health = reviseHealth(ruleset, sheet, { ...revision.health, hitPoints: left }, faults);
  // Outside an encounter nobody is left dying.
  const track = trackOf(ruleset, sheet);
  return wound === undefined && left === 0 && track.level(health.wound).state === 'dying'
    ? { ...health, wound: track.worst.id }
    : health;
}

function reviseHand(
  ruleset: Ruleset,
  sheet: NewSheet,
  { gear, inHand }: SheetEdit,
  faults: Faults,
): string | null {
  if (inHand === null) return null;
  if (inHand === undefined) {
    if (!gear) return sheet.inHand;
    const weapons = weaponsOf(sheet);
    return (weapons.find(({ id }) => id === sheet.inHand) ?? weapons[0])?.id ?? null;
  }
  const item = faults.take(findGear(ruleset, sheet, inHand, '/inHand'));
  if (item && (!isWeapon(item) || item.place !== 'equipped'))
    faults.add('/inHand', `"${inHand}" is not an equipped weapon.`);
  return item?.id ?? null;
}

function revisePoints(ruleset: Ruleset, sheet: NewSheet, revision: SheetEdit, faults: Faults): Points {
  const points = { ...sheet.points };
  for (const { kind } of cappedPoints(ruleset))
    points[kind] = Math.min(pointsOf(sheet, kind), maxPoints(ruleset, sheet, kind) ?? Infinity);

  for (const { typed, count, pointer } of listPoints(revision.points ?? {})) {
    const named = pointKindNamed(ruleset, typed, pointer);
    // A sheet shows every usual kind, so none of a kind that the game lacks is no mistake.
    if (count === 0 && typeof named !== 'string') continue;
    const kind = faults.take(named);
    if (kind === undefined) continue;
    const most = maxPoints(ruleset, sheet, kind) ?? Infinity;
    if (count > most) faults.add(pointer, `${sheet.name} can hold at most ${most} ${kind}, not ${count}.`);
    points[kind] = count;
  }
  return points;
}

function readThresholds(track: WoundTrack, given: Readonly<Record<string, number>>, faults: Faults) {
  const thresholds: Record<string, number> = {};
  for (const [typed, margin] of Object.entries(given)) {
    const pointer = `/woundThresholds${pointerStep(typed)}`;
    const level = faults.take(levelNamed(track, typed, pointer));
    if (level?.rank === 0) faults.add(pointer, `"${typed}" is no wound, so it has no threshold.`);
    else if (level) thresholds[level.id] = margin;
  }
  let below = -Infinity;
  for (const { id, margin } of track.levels) {
    const from = thresholds[id] ?? margin;
    if (from !== undefined && from <= below)
      faults.add(
        `/woundThresholds/${id}`,
        `"${id}" starts at ${from}, which must be above the ${below} of the level before it.`,
      );
    below = from ?? below;
  }
  return thresholds;
}
