import { MoveButton } from '../fight/moves';
import { DialogButton } from '../parts/dialog';
import { useTable } from '../state/context';
import { OddsChart } from './odds-chart';
import { Award, GiveEffect, Harm, Heal, PassTime, SecretRoll } from './rulings';

export function Toolbar() {
  const { encounter } = useTable();
  const undo = encounter?.available.find(({ command }) => command === 'undo');
  return (
    <div class="toolbar" role="group" aria-label="Game master’s tools">
      {encounter && undo && <MoveButton encounter={encounter} move={undo} label="Undo" />}
      <DialogButton label="Harm" content={Harm} />
      <DialogButton label="Heal" content={Heal} />
      <DialogButton label="Effect" content={GiveEffect} />
      <DialogButton label="Secret roll" content={SecretRoll} />
      <DialogButton label="Pass time" content={PassTime} />
      <DialogButton label="Award" content={Award} />
      <DialogButton label="Odds" content={OddsChart} />
    </div>
  );
}
