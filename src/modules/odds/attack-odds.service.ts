import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { accepted } from '../../platform/problems/problem';
import { ReadonlyFight } from '../../rules/combat/readonly-fight';
import { attackOdds, type Chances } from '../../rules/odds/attack';
import { defendersOf } from '../../rules/odds/sight';
import { tellAttackOdds } from '../../rules/odds/tell-attack';
import { withEffectNames } from '../characters/name-effects';
import { EncounterReader } from '../encounters/encounter-reader';
import type { AttackChancesView, AttackOddsParams, AttackOddsView } from './attack-odds.dto';
import { described } from './odds.service';

@Injectable()
export class AttackOddsService {
  constructor(private readonly encounters: EncounterReader) {}

  async attack(caller: Caller, id: string, params: AttackOddsParams): Promise<AttackOddsView> {
    const { encounter, scene } = await this.encounters.one(caller, id);
    const odds = accepted(attackOdds(caller.actor, scene, encounter, params));
    const [{ attacker, from, attempt }, { target, range }] = [odds.attack, odds.against];
    const fight = new ReadonlyFight(scene, encounter);
    const view = {
      ...tellAttackOdds(fight, odds),
      encounter: encounter.id,
      attacker,
      target,
      weapon: odds.weapon,
      from: from ?? null,
      linked: odds.linked,
      keepsControl: odds.keepsControl,
      range,
      defense: odds.defense?.id ?? null,
      roll: attempt && described(attempt),
      targetNumber: odds.targetNumber,
      targetReasons: odds.targetReasons,
      hidden: odds.hidden,
      ...viewChances(odds),
      alternatives: odds.alternatives.map((one) => ({
        change: one.change,
        combatant: one.combatant,
        ...viewChances(one),
      })),
    };
    const sheets = [attacker, from ?? attacker, ...defendersOf(fight, target)].map((id) => fight.sheet(id));
    return withEffectNames(view, caller.actor, sheets);
  }
}

const viewChances = ({ hit, harm }: Chances): AttackChancesView => ({
  hit,
  outcomes: harm?.outcomes ?? null,
  out: harm?.out ?? null,
  meanHitPointsLost: harm?.meanHitPointsLost ?? null,
  damaged: harm?.damaged ?? null,
  shieldsDrop: harm?.shieldsDrop ?? null,
  caught: harm?.caught ?? null,
});
