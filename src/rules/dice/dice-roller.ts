import { nameKey } from '../kernel/names';
import { drawFrom, misfit, throwWith } from './faces';
import { toppedUp, withoutTopUp } from './least-total';
import type { Draw } from './pool';
import type { Dice, PresetDice, Roll, RollSpec, Source } from './roll';

/** Real dice offered for a roll that the rules may or may not call for. */
export interface Entered {
  readonly purpose: string;
  readonly faces: readonly number[];
  readonly combatant?: string;
}

interface EnteredForRoller extends Entered {
  /** The id of the character that `combatant` means. Without it, any roller of that id or name will do. */
  readonly roller?: string;
}

export interface DiceRollerOptions {
  readonly entered?: readonly EnteredForRoller[];
  /** Goes on every roll that has no label of its own. */
  readonly label?: string;
}

/** Rolls the dice of one command and remembers them. */
export class DiceRoller implements Dice {
  readonly rolls: Roll[] = [];
  private readonly offered: EnteredForRoller[];
  private readonly misfits: string[] = [];

  constructor(
    private readonly draw: Draw,
    private readonly source: Source,
    private readonly options: DiceRollerOptions = {},
  ) {
    this.offered = [...(options.entered ?? [])];
  }

  roll(described: RollSpec, preset?: PresetDice): Roll {
    const spec = withoutTopUp(described);
    const faces = preset?.faces ?? this.takeOffer(spec, preset);
    const thrown = throwWith(spec.pool, spec.bonus, faces ? drawFrom(faces) : this.draw, preset?.carry);
    const source = faces ? 'entered' : this.source;
    const roll = toppedUp(Object.assign(thrown, spec, { source, label: spec.label ?? this.options.label }));
    this.rolls.push(roll);
    return roll;
  }

  /** What became of the real dice that were not used. A refusal here would give away the dice before it. */
  notes(): string[] {
    return [
      ...this.misfits,
      ...this.offered.map(({ purpose }) => `The ${purpose} dice entered were not needed.`),
    ];
  }

  private takeOffer(spec: RollSpec, preset?: PresetDice): readonly number[] | undefined {
    if (this.offered.length === 0) return undefined;
    const at = this.offered.findIndex((offer) => isFor(offer, spec));
    const [offer] = at < 0 ? [] : this.offered.splice(at, 1);
    if (!offer) return undefined;
    const reason = misfit(spec.pool, offer.faces, preset?.carry);
    if (!reason) return offer.faces;
    this.misfits.push(
      `The ${spec.purpose} dice entered do not fit ${spec.code}, so the service rolled. ${reason}`,
    );
    return undefined;
  }
}

function isFor({ purpose, combatant, roller }: EnteredForRoller, spec: RollSpec): boolean {
  if (nameKey(purpose) !== nameKey(spec.purpose)) return false;
  if (combatant === undefined) return true;
  if (roller !== undefined) return roller === spec.character?.id;
  return combatant === spec.character?.id || nameKey(combatant) === nameKey(spec.character?.name ?? '');
}
