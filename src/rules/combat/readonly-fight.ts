import type { Roll, RollRef } from '../dice/roll';
import type { Actor } from '../kernel/campaign';
import { isGm } from '../kernel/permission';
import { invalid, type Refusal } from '../kernel/refusal';
import { didYouMean } from '../kernel/suggest';
import type { Ruleset } from '../rulesets/ruleset';
import type { CombatRules } from '../rulesets/schema/combat';
import { areCalled, sheetsMeant } from '../sheets/find-character';
import { canAct } from '../sheets/health';
import type { Sheet } from '../sheets/sheet';
import type { FightScene } from './fight-scene';
import type { Combatant, Encounter, FightProgress } from './state/encounter';
import type { StoredTotal } from './state/totals';

/** An encounter and its sheets, to look at. It has no dice, and is all that a check gets. */
export class ReadonlyFight {
  readonly id: string;
  readonly ruleset: Ruleset;
  readonly combat: CombatRules;
  state: FightProgress;
  protected roster: Map<string, Combatant>;
  protected readonly changedSheets = new Map<string, Sheet>();

  /** @param viewer the member who is looking, from whom the unseen may be hidden */
  constructor(
    readonly scene: FightScene,
    readonly encounter: Encounter,
    private readonly viewer?: Actor,
  ) {
    this.id = encounter.id;
    this.ruleset = scene.ruleset;
    this.combat = scene.ruleset.combat;
    this.state = encounter;
    this.roster = new Map(encounter.combatants.map((one) => [one.id, one]));
  }

  /** The combatants, in the order of joining. */
  get combatants(): readonly Combatant[] {
    return [...this.roster.values()];
  }

  has(id: string): boolean {
    return this.roster.has(id);
  }

  combatant(id: string): Combatant {
    const combatant = this.roster.get(id);
    if (!combatant) throw new RangeError(`${id} is not in the encounter.`);
    return combatant;
  }

  sheet(id: string): Sheet {
    const sheet = this.changedSheets.get(id) ?? this.scene.characters.get(id);
    if (!sheet) throw new RangeError(`${id} has no sheet.`);
    return sheet;
  }

  name(id: string): string {
    return this.sheet(id).name;
  }

  /** Whether the viewer knows that a combatant is there. */
  isKnown(id: string): boolean {
    return !this.viewer || isGm(this.viewer) || !this.combatant(id).unseen;
  }

  /** Whether a combatant is still in the fight. */
  isAble(id: string): boolean {
    return canAct(this.ruleset, this.sheet(id));
  }

  /** Whether a combatant is asked to choose. If it is not, its choices need not be worked out. */
  hasSay(id: string): boolean {
    return this.combatant(id).prompts === 'ask';
  }

  /** The combatant that someone means by an id, an external id or a name. */
  find(typed: string, pointer: string): Combatant | Refusal {
    const byId = this.roster.get(typed);
    if (byId && this.isKnown(typed)) return byId;
    const sheets = this.combatants.filter(({ id }) => this.isKnown(id)).map(({ id }) => this.sheet(id));
    const meant = sheetsMeant(sheets, typed, { ruleset: this.ruleset });
    if (meant.length > 1)
      return invalid('ambiguous-name', pointer, `Several combatants ${areCalled(typed, meant)}`);
    if (meant[0]) return this.combatant(meant[0].id);
    // Without a viewer, the sheets include those of unseen combatants.
    const hint = didYouMean(typed, this.viewer ? sheets.map(({ name }) => name) : []);
    return invalid('unknown-combatant', pointer, `Nobody called "${typed}" is in this encounter.${hint}`);
  }

  /** The roll's entry must be in the scene: see `entriesOf` and `pausedEntries`. */
  rollAt({ index, roll }: RollRef): Roll {
    const found = this.scene.entries.get(index)?.rolls[roll];
    if (!found) throw new RangeError(`Entry ${index} was not loaded.`);
    return found;
  }

  totalOf({ total, at }: StoredTotal): number {
    return total ?? this.rollAt(at).total;
  }
}
