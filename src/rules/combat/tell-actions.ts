import { counted, inChat, listed } from '../kernel/chat';
import { own } from '../kernel/objects';
import { hitPointName, loggedLevel } from '../rulesets/wound-track';
import { namePoints } from '../sheets/points';
import type { Action, HappeningOf } from './state/events';
import { type FightRecord, type Sentences, versus } from './tell-parts';

/** Each action's verb, and another for when it has a target. */
const VERBS: Record<Action, readonly [alone: string, onTarget?: string]> = {
  skill: ['acts', 'acts on'],
  spell: ['casts a spell', 'casts a spell on'],
  heal: ['tends to a wound', 'tends to'],
  shove: ['tries to shove'],
  grapple: ['tries to grapple'],
  escape: ['tries to break free'],
  aim: ['takes aim', 'takes aim at'],
  switch: ['switches to the'],
  'pick-up': ['picks up the'],
  stand: ['stands up'],
  'lie-down': ['drops prone'],
  release: ['lets go', 'lets go of'],
  rally: ['tries to shake off the blow'],
  setting: ['sets the'],
  break: ['strikes at the'],
  other: ['acts', 'acts on'],
};

const OUTCOMES: Record<string, readonly [success: string, failure: string]> = {
  consciousness: ['stays conscious', 'falls unconscious'],
  survival: ['clings to life', 'loses the fight for life'],
  escape: ['gets free', 'is still caught'],
  grip: ['keeps hold', 'loses hold'],
  rally: ['rallies', 'is still reeling'],
  saddle: ['stays in the saddle', 'is thrown'],
  landing: ['lands well', 'lands badly'],
  salvo: ['gets the guns to fire as one', 'cannot get the guns to fire as one'],
  command: ['gets them to strike as one', 'cannot get them to strike as one, so each keeps their turn'],
};

const POINT_USES: Record<HappeningOf<'points-used'>['on'], string> = {
  story: '',
  initiative: ' on the coming initiative',
  round: ' on the whole round',
  resistance: ' to resist',
};

/** The sentences of what a combatant does besides attacking and casting. */
export const ACTION_SENTENCES = {
  'actions-declared': ({ name, actions }) => `${inChat(name)} declares ${counted(actions, 'action')}`,
  'action-taken': tellAction,
  'action-delayed': ({ name, trigger }) => `${inChat(name)} holds an action for: ${inChat(trigger)}`,
  'action-triggered': ({ name, trigger }) => `${inChat(name)} takes the held action: ${inChat(trigger)}`,
  'check-made': ({ name, purpose, success, total, difficulty, difficultyReasons }) => {
    const [passes, fails] = own(OUTCOMES, purpose) ?? ['succeeds', 'fails'];
    return `${inChat(name)} ${success ? passes : fails}${versus(total, difficulty, difficultyReasons)}`;
  },
  'contest-decided': tellContest,
  'combatant-healed': ({ name, wound, hitPointsGained }, { ruleset }) => {
    const gain =
      hitPointsGained === null ? '' : `regains ${counted(hitPointsGained, hitPointName(ruleset))} and `;
    return `${inChat(name)} ${gain}is now ${inChat(loggedLevel(ruleset, wound).name)}`;
  },
  'combatant-moved': ({ name, distance }, { ruleset }) =>
    `${inChat(name)} moves ${distance} ${inChat(ruleset.combat.movement.unit)}`,
  'weapon-loaded': ({ name, weapon, actionsLeft }) =>
    `${inChat(name)} loads the ${inChat(weapon)}${actionsLeft > 0 ? ` (${counted(actionsLeft, 'action')} to go)` : ''}`,
  'luck-spent': ({ name, use }) =>
    `${inChat(name)} spends luck to ${use === 'soak' ? 'soak the hit' : 'succeed'}`,
  'points-used': ({ name, points, on, reason }, { ruleset }) => {
    const spent = Object.entries(points).map(([kind, count]) => inChat(namePoints(ruleset, kind, count)));
    return `${inChat(name)} spends ${listed(spent, 'and')}${POINT_USES[on]}${reason ? `: ${inChat(reason)}` : ''}`;
  },
} satisfies Partial<Sentences>;

function tellAction(event: HappeningOf<'action-taken'>, { label, rolls }: FightRecord): string {
  const { name, action, weapon, stun } = event;
  const targetName = event.target === event.combatant ? undefined : event.targetName;
  const object = event.object ?? weapon ?? targetName;
  const [alone, onTarget = alone] = VERBS[action];
  const setting = stun === undefined ? '' : ` to ${stun ? 'stun' : 'kill'}`;
  // A roll tells its own label.
  const words = label !== undefined && rolls.length === 0 ? `: “${inChat(label)}”` : '';
  return `${inChat(name)} ${targetName === undefined ? alone : onTarget}${object === undefined ? '' : ` ${inChat(object)}`}${setting}${words}`;
}

function tellContest({
  name,
  combatant,
  winner,
  targetName,
  purpose,
}: HappeningOf<'contest-decided'>): string {
  const [one, other] = [inChat(name), inChat(targetName)];
  if (purpose === 'escape')
    return winner === combatant ? `${one} breaks free of ${other}` : `${one} is still held by ${other}`;
  if (winner === null) return `${one} and ${other} are evenly matched, and nothing comes of it`;
  const [victor, loser] = winner === combatant ? [one, other] : [other, one];
  return `${victor} overpowers ${loser}, who is ${purpose === 'shove' ? 'knocked prone' : 'now held'}`;
}
