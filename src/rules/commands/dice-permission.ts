import { isGm } from '../kernel/permission';
import { forbidden, type Refusal } from '../kernel/refusal';
import type { Scene } from './scene';

export function checkRealDice({ actor, campaign }: Scene): Refusal | undefined {
  if (isGm(actor) || campaign.allowRealDice) return undefined;
  return forbidden(
    'real-dice-not-allowed',
    'Players may not enter real dice in this campaign. The game master can set "allowRealDice".',
  );
}

export function checkSeed({ actor, campaign }: Scene): Refusal | undefined {
  if (isGm(actor) || campaign.allowSeeds) return undefined;
  return forbidden(
    'seed-not-allowed',
    'Players may not choose a "seed" in this campaign. Send a "clientSeed", or ask the game master to set "allowSeeds".',
  );
}
