import type { Event } from '../commands/events';
import type { CommandRecord } from '../commands/rule';
import type { Roll } from '../dice/roll';
import { tellSpec, working } from '../dice/tell';
import { counted, cutShort, inChat, listed } from '../kernel/chat';
import { own } from '../kernel/objects';
import type { Ruleset } from '../rulesets/ruleset';
import { trackOf } from '../rulesets/wound-track';
import type { Happening } from './events';
import type { PromptKind } from './steps/step';

/** Two hundred rolls of initiative would not fit a chat line. */
const MAX_SENTENCES = 24;

type Of<Type> = Happening & { type: Type };

const QUESTIONS: Record<PromptKind, string> = {
  defense: 'may defend',
  boost: 'may spend a point on the roll',
  soak: 'may soak the hit',
  next: 'and their side choose who goes next',
};

const DOINGS: Record<string, string> = {
  spell: 'casts a spell',
  heal: 'tends to a wound',
  shove: 'tries to shove',
  grapple: 'tries to grapple',
  escape: 'tries to break free',
  aim: 'takes aim',
  switch: 'switches to',
  'pick-up': 'picks up',
  stand: 'stands up',
  'lie-down': 'drops prone',
};

const AIMED_DOINGS: Record<string, string> = {
  spell: 'casts a spell on',
  heal: 'tends to',
  aim: 'takes aim at',
  skill: 'acts on',
  other: 'acts on',
};

const OUTCOMES: Record<string, readonly [success: string, failure: string]> = {
  consciousness: ['stays conscious', 'falls unconscious'],
  survival: ['clings to life', 'loses the fight for life'],
};

export const tell = (logged: Pick<CommandRecord, 'ruleset' | 'events' | 'rolls'>): string =>
  narrate(logged.ruleset, logged.events, logged.rolls);

/** A number that is null is left unsaid, and so is the working of its roll. */
export function narrate(
  ruleset: Ruleset,
  events: readonly (Event | Happening)[],
  rolls: readonly Roll[],
): string {
  const sentences = events.flatMap((event) => sentence(ruleset, event, rolls) ?? []);
  const last = sentences.splice(-2);
  return `${[...cutShort(sentences, MAX_SENTENCES), ...last].join('. ') || 'The fight goes on'}.`;
}

function sentence(ruleset: Ruleset, event: Event | Happening, rolls: readonly Roll[]): string | undefined {
  switch (event.type) {
    case 'encounter-created':
      return `${inChat(event.name)} is set up`;
    case 'encounter-started':
      return 'The fight begins';
    case 'encounter-ended':
      return 'The fight is over';
    case 'round-started':
      return `Round ${event.round}`;
    case 'command-undone':
      return `The game master takes back the last "${event.command}" (entry ${event.indexes.join(', ')})`;
    case 'combatant-adjusted':
      return `The game master sets ${inChat(event.name)}'s ${listed(event.fields, 'and')}: ${inChat(event.reason)}`;
    case 'turn-started':
      return `It is ${inChat(event.name)}'s turn`;
    case 'attack-hit':
    case 'attack-missed':
      return `${event.type === 'attack-hit' ? 'A hit' : 'A miss'}${versus(event.total, event.targetNumber)}`;
    default: {
      const told = 'combatant' in event && 'name' in event ? predicate(ruleset, event, rolls) : undefined;
      return told !== undefined && 'name' in event ? `${inChat(event.name)} ${told}` : undefined;
    }
  }
}

function predicate(ruleset: Ruleset, event: Event | Happening, rolls: readonly Roll[]): string | undefined {
  const level = (id: string): string => inChat(trackOf(ruleset).level(id).name);
  switch (event.type) {
    case 'combatant-joined':
      return `joins (${inChat(event.side)})`;
    case 'combatant-left':
      return 'leaves the fight';
    case 'combatant-out':
      return trackOf(ruleset).level(event.wound).state === 'dead' ? 'dies' : 'is out of the fight';
    case 'actions-declared':
      return `declares ${counted(event.actions, 'action')}`;
    case 'dice-rolled':
      return rolled(ruleset, event, rolls[event.roll]);
    case 'choice-asked':
      return QUESTIONS[event.kind];
    case 'luck-spent':
      return event.use === 'soak' ? 'spends luck to soak the hit' : 'spends luck to succeed';
    case 'attack-made': {
      const how =
        event.weapon === null ? 'unarmed' : `with ${event.thrown ? 'a thrown ' : ''}${inChat(event.weapon)}`;
      return `attacks ${inChat(event.targetName)} ${how}${event.range === 'melee' ? '' : ` at ${event.range} range`}`;
    }
    case 'defense-taken': {
      const name = inChat(own(ruleset.combat.defenses, event.defense)?.name.toLowerCase() ?? event.defense);
      return `defends${event.targetName === undefined ? '' : ` ${inChat(event.targetName)}`} with a ${name}`;
    }
    case 'damage-taken': {
      const { hitPointsLost: lost, wound, severity } = event;
      const harmless = lost === null ? trackOf(ruleset).level(severity).rank === 0 : lost === 0;
      const state = trackOf(ruleset).level(wound).rank === 0 ? [] : [`is ${level(wound)}`];
      const harm = [...(lost === null ? [] : [`loses ${counted(lost, 'hit point')}`]), ...state].join(
        ' and ',
      );
      return `${harmless ? 'takes no harm' : harm}${versus(event.damage, event.resistance)}`;
    }
    case 'check-made': {
      const [success, failure] = own(OUTCOMES, event.purpose) ?? ['succeeds', 'fails'];
      return `${event.success ? success : failure}${versus(event.total, event.difficulty)}`;
    }
    case 'contest-decided':
      return `${event.winner === null ? 'ties with' : event.winner === event.combatant ? 'overpowers' : 'is overpowered by'} ${inChat(event.targetName)}`;
    case 'combatant-healed':
      return `${event.hitPointsGained === null ? '' : `regains ${counted(event.hitPointsGained, 'hit point')} and `}is now ${level(event.wound)}`;
    case 'combatant-moved':
      return `moves ${event.distance} ${inChat(ruleset.combat.movement.unit)}`;
    case 'weapon-loaded':
      return `loads the ${inChat(event.weapon)}${event.actionsLeft > 0 ? ` (${counted(event.actionsLeft, 'action')} to go)` : ''}`;
    case 'action-taken':
      return acted(event);
    case 'action-delayed':
      return `holds an action for: ${inChat(event.trigger)}`;
    case 'action-triggered':
      return `takes the held action: ${inChat(event.trigger)}`;
    default:
      return undefined;
  }
}

const versus = (total: number | null, against: number | null): string =>
  total === null || against === null ? '' : ` (${total} against ${against})`;

function rolled(ruleset: Ruleset, { purpose, total }: Of<'dice-rolled'>, roll: Roll | undefined): string {
  if (total === null || !roll) return `rolls ${purpose} in secret`;
  const what = roll.trait === undefined ? purpose : `${purpose} with`;
  return `${roll.amends ? 'amends' : 'rolls'} ${what} ${tellSpec(ruleset, roll)}: ${working(roll)}`;
}

function acted({ action, targetName, weapon }: Of<'action-taken'>): string {
  const aimed = targetName === undefined ? undefined : own(AIMED_DOINGS, action);
  const object = weapon ?? targetName;
  return `${aimed ?? own(DOINGS, action) ?? 'acts'}${object === undefined ? '' : ` ${inChat(object)}`}`;
}
