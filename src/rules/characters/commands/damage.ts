import { gmOnly } from '../../campaigns/permission';
import { buyDice } from '../../dice/amend';
import { invalid, isRefusal, type Refusal } from '../../refusal';
import { type Amount, planAmount, throwAmount } from '../../resolution/damage';
import { eventOf } from '../../resolution/events';
import { usesHitPoints } from '../../resolution/injury';
import { type PlannedRoll, under } from '../../resolution/planning';
import { type Rule, SHEETS, type Visibility } from '../../rule';
import type { Ruleset } from '../../rulesets/ruleset';
import type { Scene } from '../../scene';
import { commandedAtPeace, type ForCharacter } from '../access';
import type { SheetChange } from '../events';
import { after } from '../evolve';
import { keepConscious, takeBlow } from '../injury';
import { sheetVisibility } from '../ownership';
import { payFor } from '../points';
import type { Sheet } from '../sheet';
import { about, sentences, subjectName, summarizeAs, tellChanges, tellRolls } from '../tell';
import { resistanceRoll } from '../weapons';
import { checkAlive, luckOf } from './attempt';

export interface CharacterDamageCommand extends ForCharacter {
  readonly damage: Amount;
  /** The game master's word, in place of the sheet's toughness and armor. */
  readonly resistance?: Amount;
  readonly stun?: boolean;
  readonly energy?: boolean;
  /** Buys dice for the resistance roll. */
  readonly characterPoints?: number;
  /** Spends luck to soften the hit, if it turns out to need softening. */
  readonly luck?: boolean;
  readonly visibility?: Visibility;
}

interface Plan extends Pick<CharacterDamageCommand, 'stun'> {
  readonly sheet: Sheet;
  readonly damage: PlannedRoll | number;
  readonly resistance: PlannedRoll | number;
  readonly payment: SheetChange[];
  readonly softening: Softening | undefined;
  readonly visibility: Visibility;
}

interface Softening {
  readonly to: number;
  readonly payment: SheetChange[];
}

export const damageCharacter: Rule<CharacterDamageCommand, Plan> = {
  kind: 'character-damage',
  needs: () => [SHEETS],
  check(scene, command) {
    const game = scene.ruleset;
    const sheet = commandedAtPeace(
      scene,
      command,
      'Attack it there, or use the encounter’s "adjust" command.',
    );
    if (isRefusal(sheet)) return sheet;
    const dead = checkAlive(game, sheet);
    if (dead) return dead;
    if (command.stun && usesHitPoints(game))
      return invalid(
        'no-wound-track',
        '/stun',
        'This campaign counts hit points, so there is no level to lighten.',
      );

    const damage = under('/damage', planAmount(scene, game, command.damage, 'damage'));
    if (isRefusal(damage)) return damage;
    const resistance = planResistance(scene, sheet, command);
    if (isRefusal(resistance)) return resistance;
    const fromSheet = !command.resistance && typeof resistance !== 'number';
    const payment = payFor(game, sheet, fromSheet ? resistance.spec.points : undefined);
    if (isRefusal(payment)) return payment;
    const softening = command.luck ? planSoftening(game, sheet) : undefined;
    if (isRefusal(softening)) return softening;
    const visibility = command.visibility ?? sheetVisibility(sheet);
    return { sheet, damage, resistance, payment, softening, visibility, stun: command.stun };
  },
  play({ ruleset: game }, { sheet, softening, ...plan }, dice) {
    const damage = throwAmount(plan.damage, dice);
    const resistance = throwAmount(plan.resistance, dice);
    const softened = softening && damage - resistance > softening.to ? softening : undefined;
    const blow = takeBlow(
      game,
      sheet,
      { margin: softened?.to ?? damage - resistance, stunWeapon: plan.stun },
      dice,
    );
    return [
      { type: 'damage-suffered', ...about(sheet), damage, resistance },
      ...plan.payment,
      ...(softened?.payment ?? []),
      ...blow,
      ...keepConscious(game, sheet, after(sheet, blow), dice),
    ];
  },
  visibility: (_scene, plan) => plan.visibility,
  tell(deed) {
    const { damage = 0, resistance = 0 } = eventOf(deed.events, 'damage-suffered') ?? {};
    return sentences(
      ...tellRolls(deed),
      `Damage ${damage} against resistance ${resistance}`,
      tellChanges(deed) ?? `${subjectName(deed)} is no worse for it`,
    );
  },
  summarize: summarizeAs('takes a blow'),
};

function planResistance(
  scene: Scene,
  sheet: Sheet,
  command: CharacterDamageCommand,
): PlannedRoll | number | Refusal {
  const { ruleset: game, actor } = scene;
  const { resistance, energy, characterPoints } = command;
  const own = resistance ? undefined : resistanceRoll(game, sheet, { energy });
  if (characterPoints && typeof own !== 'object')
    return invalid(
      'point-not-allowed',
      '/characterPoints',
      'Points buy dice only for a resistance roll from the sheet.',
    );
  if (typeof own === 'number') return own;
  if (!own)
    return (
      gmOnly(actor, 'set the "resistance"') ??
      under('/resistance', planAmount(scene, game, resistance ?? {}, 'resistance'))
    );
  const spec = characterPoints ? buyDice(game, own, characterPoints) : own;
  return isRefusal(spec) ? spec : { spec, handful: {} };
}

function planSoftening(game: Ruleset, sheet: Sheet): Softening | Refusal {
  const luck = luckOf(game);
  if (isRefusal(luck)) return luck;
  const payment = payFor(game, sheet, { [luck.id]: 1 });
  return isRefusal(payment) ? payment : { to: luck.softensTo, payment };
}
