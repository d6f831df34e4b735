import { inChat } from '../../kernel/chat';
import { SHEETS } from '../../kernel/log';
import { own } from '../../kernel/objects';
import { gmOnly, isGm } from '../../kernel/permission';
import { type Fault, invalidFields, isRefusal, type Refusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import { type Appraisal, appraise } from '../../sheets/creation/budgets';
import { characterCreated, draftSheet, MAX_FAULTS, type SheetIdentity } from '../../sheets/creation/build';
import type { Description } from '../../sheets/creation/description';
import { isGearLimited, playerGearFaults } from '../../sheets/creation/player-gear';
import { idleBonuses, unlistedGear } from '../../sheets/creation/revise-gear';
import { withChooser } from '../../sheets/find-character';
import { sheetVisibility } from '../../sheets/ownership';
import { checkExternalId, checkRoom } from '../../sheets/roster';
import type { NewSheet } from '../../sheets/sheet';
import { attributeTrait } from '../../sheets/traits';
import { eventOf } from '../events';
import type { Rule } from '../rule';
import { ownerFor } from './access';
import { sentences, subjectName, summarizeAs, tellRolls } from './tell';

export interface CreateCommand extends Description {
  readonly id: string;
  /** A member's id, name or external id. */
  readonly owner?: string | null;
}

export interface Review extends Omit<Appraisal, 'faults'> {
  readonly sheet: NewSheet;
  /** What could not be read, then every broken limit. */
  readonly faults: readonly Fault[];
}

/** Everything that there is to say about a new character, short of making it. */
export function review(
  ruleset: Ruleset,
  description: Description,
  identity: SheetIdentity,
  limits: { limitGear?: boolean } = {},
): Review | Refusal {
  const reviewed = reviewAsGiven(ruleset, description, identity, limits);
  const { options, powers, creation, speciesOptions } = description;
  const species =
    isRefusal(reviewed) || reviewed.faults.length === 0
      ? undefined
      : own(ruleset.species, reviewed.sheet.species ?? '');
  if (!species?.sample || (options ?? powers ?? creation ?? speciesOptions) !== undefined) return reviewed;

  // The first release took these species as mere names, so a request that knows nothing of options must still work.
  const plain = reviewAsGiven(ruleset, { ...description, speciesOptions: false }, identity, limits);
  if (isRefusal(plain) || plain.faults.length > 0) return reviewed;
  const note = `The budget leaves no room for the options of a ${species.name}, so the species is only a name here.`;
  return { ...plain, notes: [note, ...plain.notes] };
}

function reviewAsGiven(
  ruleset: Ruleset,
  description: Description,
  identity: SheetIdentity,
  { limitGear = false },
): Review | Refusal {
  const draft = draftSheet(ruleset, description, identity);
  if (isRefusal(draft)) return draft;
  const { sheet, missing } = draft;
  const appraisal = appraise(ruleset, draft);
  const unread = draft.faults.all;
  // An attribute whose rating could not be read is not missing as well.
  const unreadAt = new Set(unread.map(({ pointer }) => pointer));
  const broken = sheet.freeform ? [] : appraisal.faults.all.filter(({ pointer }) => !unreadAt.has(pointer));
  // A template's gear is the game master's choice.
  const tooGood = limitGear && description.gear ? playerGearFaults(ruleset, sheet) : [];
  const notes = sheet.freeform
    ? missing.map(
        (id) => `${attributeTrait(ruleset, sheet, id).name} was not given, and stands at the least allowed.`,
      )
    : appraisal.notes;
  return {
    ...appraisal,
    sheet,
    faults: [...unread, ...broken, ...tooGood].slice(0, MAX_FAULTS),
    notes: [...notes, ...unlistedGear(ruleset, description.gear), ...idleBonuses(ruleset, sheet)],
  };
}

/** What a player cannot give themselves, since no budget pays for it. */
const GRANTED = [
  'freeform',
  'fallen',
  'capped',
  'scale',
  'size',
  'strengthDamage',
  'points',
  'health',
  'woundThresholds',
  'effects',
  'cash',
] as const;

export const createCharacter: Rule<CreateCommand, NewSheet> = {
  kind: 'character-create',
  needs: () => [SHEETS],
  check(scene, command) {
    if (!isGm(scene.actor)) {
      const granted = GRANTED.find((field) => command[field]);
      const action = command.kind === 'npc' ? 'make non-player characters' : granted && `set "${granted}"`;
      const refusal = action && gmOnly(scene.actor, action);
      if (refusal) return refusal;
    }
    const owner = ownerFor(scene, command.owner);
    if (isRefusal(owner)) return owner;
    const limitGear = isGearLimited(scene.ruleset, scene.campaign, scene.actor);
    const reviewed = review(scene.ruleset, command, { id: command.id, owner }, { limitGear });
    if (isRefusal(reviewed)) return reviewed;
    if (reviewed.faults.length > 0) return invalidFields('invalid-character', reviewed.faults);
    const waived = reviewed.sheet.freeform ? gmOnly(scene.actor, 'use a freeform template') : undefined;
    // A player may write anything under `funds`, so there it is only text.
    const { fundsRating, ...unrated } = reviewed.sheet;
    const sheet = withChooser(scene, isGm(scene.actor) ? reviewed.sheet : unrated);
    return waived ?? checkRoom(scene, [sheet]) ?? checkExternalId(scene, sheet) ?? sheet;
  },
  play: (scene, sheet, dice) => [characterCreated(scene.ruleset, sheet, dice)],
  visibility: (_scene, sheet) => sheetVisibility(sheet),
  tell(logged) {
    const hitPoints = eventOf(logged.events, 'character-created')?.sheet.stats.hitPoints;
    return sentences(
      `${inChat(logged.actorName ?? 'Someone')} creates ${subjectName(logged)}`,
      ...tellRolls(logged),
      logged.rolls.length > 0 && `That makes ${hitPoints ?? 0} Body Points`,
    );
  },
  summarize: summarizeAs('joins the campaign'),
};
