import { areCalled, sheetsMeant } from '../characters/find-character';
import { canAct } from '../characters/health';
import type { Sheet } from '../characters/sheet';
import type { Roll, RollRef } from '../dice/roll';
import { invalid, type Refusal } from '../refusal';
import type { Ruleset } from '../rulesets/ruleset';
import type { CombatRules } from '../rulesets/schema/combat';
import type { Scene } from '../scene';
import type { Combatant, Encounter, Noted, Progress } from './encounter';

/** The part of a scene that a fight looks at. */
export type Setting = Pick<Scene, 'ruleset' | 'characters' | 'encounters' | 'entries' | 'index'>;

/** An encounter and its sheets, to look at. It has no dice, and is all that a check gets. */
export class Field {
  readonly id: string;
  readonly game: Ruleset;
  readonly rules: CombatRules;
  state: Progress;
  protected roster: Map<string, Combatant>;
  protected readonly changedSheets = new Map<string, Sheet>();

  constructor(
    readonly setting: Setting,
    readonly encounter: Encounter,
  ) {
    this.id = encounter.id;
    this.game = setting.ruleset;
    this.rules = setting.ruleset.combat;
    this.state = encounter;
    this.roster = new Map(encounter.combatants.map((one) => [one.id, one]));
  }

  /** In the order of joining. */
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
    const sheet = this.changedSheets.get(id) ?? this.setting.characters.get(id);
    if (!sheet) throw new RangeError(`${id} has no sheet.`);
    return sheet;
  }

  name(id: string): string {
    return this.sheet(id).name;
  }

  /** False for someone who is out of the fight. */
  isAble(id: string): boolean {
    return canAct(this.game, this.sheet(id));
  }

  /** False where every choice would be declined, so that none need be worked out. */
  hasSay(id: string): boolean {
    return this.combatant(id).prompts === 'ask';
  }

  /** The combatant that someone means by an id, an external id or a name. */
  find(typed: string, pointer: string): Combatant | Refusal {
    const byId = this.roster.get(typed);
    if (byId) return byId;
    const sheets = this.combatants.map(({ id }) => this.sheet(id));
    const meant = sheetsMeant(sheets, typed, { ruleset: this.game });
    if (meant.length > 1)
      return invalid('ambiguous-name', pointer, `Several combatants ${areCalled(typed, meant)}`);
    if (meant[0]) return this.combatant(meant[0].id);
    return invalid('unknown-combatant', pointer, `Nobody called "${typed}" is in this encounter.`);
  }

  /** The roll's entry must be in the setting: see `entriesOf` and `pausedEntries`. */
  rollAt({ index, roll }: RollRef): Roll {
    const found = this.setting.entries.get(index)?.rolls[roll];
    if (!found) throw new RangeError(`Entry ${index} was not loaded.`);
    return found;
  }

  totalOf({ total, at }: Noted): number {
    return total ?? this.rollAt(at).total;
  }
}
