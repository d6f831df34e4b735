import { GraphQLEnumType } from 'graphql';
import { PROMPT_MODES, STATUSES } from '../../rules/combat/state/encounter';
import { ALL_STATIONS } from '../../rules/combat/state/seat';
import { ROLES } from '../../rules/kernel/campaign';
import { WILD_DIE_MODES } from '../../rules/kernel/dice-modes';
import { VISIBILITIES } from '../../rules/kernel/log';
import { ACTIVITIES, DAMAGE_TYPES, MODIFIABLE } from '../../rules/rulesets/effect';
import { RANGES } from '../../rules/rulesets/range';
import { CHARACTER_KINDS } from '../../rules/rulesets/schema/sheet-fields';
import { TRAIT_KINDS } from '../../rules/sheets/sheet';
import { WARNING_CODES } from '../../rules/sheets/stat-blocks/warning';
import { FLEES, TACTICS, TARGETS } from '../../rules/simulation/conduct';

/** The sets that several fields share. Any other set is named after its type and its field. */
const SHARED: Readonly<Record<string, readonly string[]>> = {
  Activity: ACTIVITIES,
  AttackRange: RANGES,
  CastingBonus: ['effect', 'duration', 'range'],
  CharacterKind: CHARACTER_KINDS,
  ContestWinner: ['first', 'second', 'tie'],
  CreationMethod: ['dice', 'points'],
  DamageType: DAMAGE_TYPES,
  EncounterStatus: STATUSES,
  Fleeing: FLEES,
  ImportWarningCode: WARNING_CODES,
  ModifiedNumber: MODIFIABLE,
  PromptMode: PROMPT_MODES,
  Role: ROLES,
  Station: ALL_STATIONS,
  Tactics: TACTICS,
  Targeting: TARGETS,
  TraitKind: TRAIT_KINDS,
  Visibility: VISIBILITIES,
  WildDieMode: WILD_DIE_MODES,
};

const capitalized = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

const constantOf = (value: string): string => value.toUpperCase().replace(/\W/g, '_').replace(/^\d/, '_$&');

/** Makes the enums of one schema. Inside the service, `POINT_BLANK` has the value `point-blank`. */
export class EnumTypes {
  private readonly made = new Map<string, GraphQLEnumType>();

  /** @param owner the name of the type that has the field, or of the field that has the argument */
  of(values: readonly string[], owner: string, field: string): GraphQLEnumType {
    const name =
      Object.entries(SHARED).find(([, shared]) => shared.join() === values.join())?.[0] ??
      capitalized(owner) + capitalized(field);
    // Two different sets of one name stay two types, which stops the start.
    const key = [name, ...values].join();
    const type =
      this.made.get(key) ??
      new GraphQLEnumType({
        name,
        values: Object.fromEntries(values.map((value) => [constantOf(value), { value }])),
      });
    this.made.set(key, type);
    return type;
  }
}
