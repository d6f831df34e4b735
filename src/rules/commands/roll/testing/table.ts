import { DiceRoller } from '../../../dice/dice-roller';
import { drawFrom } from '../../../dice/faces';
import type { RollFields } from '../../../dice/request';
import { rollId } from '../../../dice/roll-id';
import type { Actor } from '../../../kernel/campaign';
import { isRefusal, type Refusal } from '../../../kernel/refusal';
import { builtInRuleset } from '../../../rulesets';
import type { Ruleset } from '../../../rulesets/ruleset';
import { accepted, gameOf } from '../../../sheets/testing/table';
import type { Rule } from '../../rule';
import type { PastEntry, Scene } from '../../scene';
import { rollRule } from '../roll';

export const GM: Actor = { id: 'gm', name: 'Gil', role: 'gm' };
export const MARA: Actor = { id: 'mara', name: 'Mara', role: 'player' };
export const TOM: Actor = { id: 'tom', name: 'Tom', role: 'player' };

export { accepted, gameOf as game };

export function refused(result: unknown): Refusal & { pointers: string[] } {
  if (!isRefusal(result)) throw new Error(`Accepted: ${JSON.stringify(result).slice(0, 300)}`);
  return Object.assign(result, { pointers: result.faults.map(({ pointer }) => pointer) });
}

/** A campaign without characters, whose dice are scripted. */
export class RollTable {
  private readonly entries = new Map<number, PastEntry>();

  constructor(public ruleset: Ruleset) {}

  /** Plays a command, which must use exactly these faces. */
  play<Command>(rule: Rule<Command>, command: Command, faces: number[] = [], actor = MARA) {
    const scene = this.scene(rule, command, actor);
    const plan = accepted(rule.check(scene, command));
    const roller = new DiceRoller(drawFrom(faces), 'committed');
    const events = rule.play(scene, plan, roller);
    const drawn = roller.rolls.flatMap(({ dice, source }) =>
      dice.filter((die) => !die.carried && source !== 'entered'),
    );
    if (drawn.length !== faces.length) throw new Error(`Threw ${drawn.length} of ${faces.length} faces.`);

    const entry = {
      index: scene.index,
      tag: 'tag',
      kind: rule.kind,
      actor: actor.id,
      actorName: actor.name,
      visibility: rule.visibility?.(scene, plan, events) ?? 'public',
      revealed: false,
      undone: false,
      amendedIn: {},
      command,
      events,
      rolls: roller.rolls,
      ruleset: this.ruleset,
      otherRulesets: [...scene.rulesets.values()].filter((other) => other !== this.ruleset),
    };
    this.entries.set(entry.index, entry);
    for (const { amends } of roller.rolls) {
      const earlier = amends && this.entries.get(amends.index);
      if (earlier)
        this.entries.set(earlier.index, {
          ...earlier,
          amendedIn: { ...earlier.amendedIn, [amends.roll]: entry.index },
        });
    }
    return {
      ...entry,
      id: rollId({ ...entry, roll: 0 }),
      roll: roller.rolls[0]!,
      event: events.at(-1),
      text: rule.tell(entry),
      summary: rule.summarize?.(entry),
    };
  }

  refuses<Command>(rule: Rule<Command>, command: Command, actor = MARA) {
    return refused(rule.check(this.scene(rule, command, actor), command));
  }

  private scene<Command>(rule: Rule<Command>, command: Command, actor: Actor): Scene {
    const rulesets = new Map<string, Ruleset>();
    const scene: Scene = {
      campaign: {
        id: 'campaign',
        name: 'Campaign',
        externalId: null,
        ruleset: this.ruleset.id,
        houseRules: {},
        rulesetHash: '',
        allowSeeds: false,
        allowRealDice: false,
      },
      members: new Map(),
      characters: new Map(),
      encounters: new Map(),
      index: this.entries.size,
      actor,
      ruleset: this.ruleset,
      rulesets,
      entries: this.entries,
    };
    for (const ref of rule.needs(command, scene)) {
      const named = ref.kind === 'ruleset' && builtInRuleset(ref.name);
      if (named) rulesets.set(ref.name, named.id === this.ruleset.id ? this.ruleset : named);
    }
    return scene;
  }
}

export const table = (name: string, houseRules?: Record<string, unknown>): RollTable =>
  new RollTable(gameOf(name, houseRules));

/** One roll in a game, with the faces in draw order. */
export const rolled = (name: string, dice: string, faces: number[], fields: Partial<RollFields> = {}) =>
  table(name).play(rollRule, { dice, ...fields }, faces).roll;
