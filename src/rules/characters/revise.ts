import { parseRating } from '../dice/rating';
import { findNamed } from '../names';
import { pointerStep } from '../refusal';
import { levelNamed } from '../resolution/injury';
import { trackOf } from '../resolution/wound-track';
import type { Ruleset } from '../rulesets/ruleset';
import { hitPoints, maxHitPoints, maxPoints } from './derived';
import type { Revision } from './description';
import { defined, type Faults } from './faults';
import { findAttribute } from './find-trait';
import { isDead } from './health';
import { listPoints, pointKindNamed, pointsOf } from './points';
import { readGear } from './revise-gear';
import { reviseHealth } from './revise-health';
import { type Pointers, reviseTraits } from './revise-traits';
import type { Health, NewSheet, Points } from './sheet';
import { findGear, isWeapon, weaponsOf } from './weapons';

/** The fields that go on the sheet as they were written. */
const AS_WRITTEN = [
  'name',
  'kind',
  'externalId',
  'open',
  'freeform',
  'fallen',
  'vocation',
  'scale',
  'woundLevels',
  'funds',
  'advantages',
  'disadvantages',
  'specialAbilities',
  'personality',
  'notes',
] as const satisfies (keyof Revision & keyof NewSheet)[];

/** Writes a revision onto a sheet. It checks that everything makes sense in the game, and no budget. */
export function revise(
  game: Ruleset,
  old: NewSheet,
  revision: Revision,
  faults: Faults,
  at: Pointers = new Map(),
): NewSheet {
  const { species, capped, strengthDamage, woundThresholds } = revision;
  const traits = reviseTraits(game, old, revision, faults, at);
  const written: Partial<NewSheet> = Object.fromEntries(AS_WRITTEN.map((field) => [field, revision[field]]));
  const sheet: NewSheet = {
    ...old,
    ...traits,
    ...defined<Partial<NewSheet>>({
      ...written,
      species: species && (findNamed(game.species, species) ?? species),
      capped: capped && [
        ...new Set(
          capped.flatMap((name, index) => faults.take(findAttribute(game, name, `/capped/${index}`)) ?? []),
        ),
      ],
      strengthDamage:
        typeof strengthDamage === 'string'
          ? faults.take(parseRating(game, strengthDamage, '/strengthDamage'))
          : strengthDamage,
      woundThresholds: woundThresholds && readThresholds(game, woundThresholds, faults),
      stats: { ...old.stats, ...defined(revision.stats ?? {}) },
      gear: revision.gear && readGear(game, traits, revision.gear, faults),
    }),
  };
  if (sheet.stats.hitPoints === 0) faults.add('/stats/hitPoints', 'A character needs at least 1 hit point.');
  return {
    ...sheet,
    inHand: reviseHand(game, sheet, revision, faults),
    points: revisePoints(game, sheet, revision, faults),
    health: healthOf(game, old, sheet, revision, faults),
  };
}

/** Health that nobody edits stays as it is, unless a new maximum moves the level. */
function healthOf(game: Ruleset, old: NewSheet, sheet: NewSheet, revision: Revision, faults: Faults): Health {
  const resized = maxHitPoints(game, sheet) !== maxHitPoints(game, old) && !isDead(game, old);
  if (!revision.health && !resized) return sheet.health;
  const { wound, hitPoints: given } = revision.health ?? {};
  const left = given ?? (resized && wound === undefined ? hitPoints(game, sheet) : null) ?? undefined;
  const health = reviseHealth(game, sheet, { ...revision.health, hitPoints: left }, faults);
  // Outside an encounter nobody is left dying.
  const track = trackOf(game);
  return wound === undefined && left === 0 && track.level(health.wound).state === 'dying'
    ? { ...health, wound: track.worst.id }
    : health;
}

function reviseHand(
  game: Ruleset,
  sheet: NewSheet,
  { gear, inHand }: Revision,
  faults: Faults,
): string | null {
  if (inHand === null) return null;
  if (inHand === undefined) {
    if (!gear) return sheet.inHand;
    const weapons = weaponsOf(sheet);
    return (weapons.find(({ id }) => id === sheet.inHand) ?? weapons[0])?.id ?? null;
  }
  const item = faults.take(findGear(game, sheet, inHand, '/inHand'));
  if (item && (!isWeapon(item) || item.place !== 'equipped'))
    faults.add('/inHand', `"${inHand}" is not an equipped weapon.`);
  return item?.id ?? null;
}

function revisePoints(game: Ruleset, sheet: NewSheet, revision: Revision, faults: Faults): Points {
  const points = { ...sheet.points };
  for (const kind of ['luck', 'magic'] as const)
    points[kind] = Math.min(pointsOf(sheet, kind), maxPoints(game, sheet, kind) ?? Infinity);

  for (const { typed, count, pointer } of listPoints(revision.points ?? {})) {
    const named = pointKindNamed(game, typed, pointer);
    // A sheet shows every usual kind, so none of a kind that the game lacks is no mistake.
    if (count === 0 && typeof named !== 'string') continue;
    const kind = faults.take(named);
    if (kind === undefined) continue;
    const most = maxPoints(game, sheet, kind) ?? Infinity;
    if (count > most) faults.add(pointer, `${sheet.name} can hold at most ${most} ${kind}, not ${count}.`);
    points[kind] = count;
  }
  return points;
}

function readThresholds(game: Ruleset, given: Readonly<Record<string, number>>, faults: Faults) {
  const thresholds: Record<string, number> = {};
  for (const [typed, margin] of Object.entries(given)) {
    const pointer = `/woundThresholds${pointerStep(typed)}`;
    const level = faults.take(levelNamed(game, typed, pointer));
    if (level?.rank === 0) faults.add(pointer, `"${typed}" is no wound, so it has no threshold.`);
    else if (level) thresholds[level.id] = margin;
  }
  let below = -Infinity;
  for (const { id, margin } of trackOf(game).levels) {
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
