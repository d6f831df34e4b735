import { nameClause } from '../reading/clauses';
import { terrainClause } from '../reading/options';
import { turnCommand } from './turn-command';
import type { ChatVerb } from './verb';

export const VEHICLE_VERBS: ChatVerb[] = [
  {
    names: ['drive'],
    topic: 'Fights',
    usage: ['drive <speed>', 'drive <speed> stunt <stunt> over <terrain>'],
    does: 'Drives the vehicle that you pilot.',
    read: turnCommand({
      operation: 'drive',
      head: 'speed',
      clauses: () => [nameClause(/stunt/, 'stunt'), terrainClause],
    }),
  },
  {
    names: ['ram'],
    topic: 'Fights',
    usage: ['ram <target>'],
    does: 'Rams with the vehicle that you pilot.',
    takes: 'combatant',
    read: turnCommand({ operation: 'ram', head: 'target', asks: 'Say what to ram.' }),
  },
  {
    names: ['chase', 'flee', 'flee from'],
    topic: 'Fights',
    usage: ['chase <target>', 'flee <pursuer>'],
    does: 'Pursues or flees.',
    takes: 'combatant',
    read: (line, table) =>
      turnCommand({ operation: 'chase', head: 'target', body: { flee: line.verb !== 'chase' } })(line, table),
  },
  {
    names: ['board', 'mount'],
    topic: 'Fights',
    usage: ['board <vehicle> station <station>', 'mount <animal>'],
    does: 'Gets into a vehicle, changes station, or mounts.',
    takes: 'combatant',
    read: (line, table) =>
      turnCommand({
        operation: 'board',
        head: line.verb === 'mount' ? 'mount' : 'vehicle',
        clauses: () => [nameClause(/station/, 'station')],
      })(line, table),
  },
  {
    names: ['disembark', 'dismount'],
    topic: 'Fights',
    usage: ['disembark'],
    does: 'Gets out of a vehicle, or off a mount.',
    read: turnCommand({ operation: 'disembark' }),
  },
];
