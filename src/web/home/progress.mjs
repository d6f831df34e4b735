import { campaignInKey, keyInUse } from './keys.mjs';
import { stored } from './stored.mjs';

const [HERO, FOE] = ['Kestrel', 'Bandit'];

/**
 * What the answers on this page have said of one campaign: its `game`, the ids of the tour's `characters`, the tour's
 * `fight` and the last `roll`. Each is the newest of its kind, so that a step done twice leaves no doubt which is meant.
 */
const progress = stored('wild-die:tour', {});

const ofKeyInUse = (system, known) => {
  const campaign = campaignInKey(keyInUse(system));
  return known.campaign === campaign ? known : { campaign };
};

export const progressOf = (system) => ofKeyInUse(system, progress.get());
export const useProgress = (system) => ofKeyInUse(system, progress.use(system.React));

export const beginTour = (system) => progress.set({ ...progressOf(system), touring: true });

function fightOf({ id, status, round, active, combatants, available, sidesStanding }) {
  return {
    id,
    status,
    round,
    active: combatants.find((one) => one.id === active)?.name,
    mayAttack: sidesStanding.length > 1 && available.some(({ command }) => command === 'attack'),
  };
}

function changesBy({ operation, body }, known) {
  const { characters, fight } = known;
  switch (operation) {
    case 'createCampaign':
      return { game: body.ruleset };
    case 'createCharacter':
      return [HERO, FOE].includes(body.name) ? { characters: { ...characters, [body.name]: body.id } } : {};
    case 'createEncounter':
      // The characters of a fight that is under way could not start another.
      return fight?.status === 'running' ? {} : { fight: fightOf(body) };
    case 'deleteEncounter':
      return fight?.status === 'running' ? {} : { fight: undefined };
    case 'rollVerification':
      return nextStep(known) === 'Verify the last roll' ? { verified: true } : {};
    default:
      return fight && body?.encounter?.id === fight.id ? { fight: fightOf(body.encounter) } : {};
  }
}

/** The answer to a roll is one, and the answer to a check or to a fight's command holds some. */
function rollIn(body) {
  const rolls = [body, body?.roll, ...(Array.isArray(body?.rolls) ? body.rolls : [])];
  return rolls.findLast((roll) => roll?.proof && roll.id)?.id;
}

export function followAnswer(system, answer) {
  const touring = answer.operation === 'createCampaign' ? progress.get().touring : undefined;
  const known = { touring, ...progressOf(system) };
  progress.set({ ...known, roll: rollIn(answer.body) ?? known.roll, ...changesBy(answer, known) });
}

/** Gives the words of the tour's link to follow next. */
export function nextStep({ campaign, characters = {}, fight, roll }) {
  if (!campaign) return 'Create a campaign';
  if (!characters[HERO]) return 'Create Kestrel';
  if (!characters[FOE]) return 'the Bandit';
  if (roll && fight && (fight.round > 1 || fight.status === 'ended')) return 'Verify the last roll';
  if (!fight || fight.status === 'ended') return 'Create an encounter';
  if (fight.status !== 'running') return 'start it';
  if (fight.active === FOE) return fight.mayAttack ? 'strike back' : 'end the round';
  return fight.mayAttack ? 'Attack the Bandit' : 'end the turn';
}

/** During the tour, its steps get ids for `current` and for its characters' names, of which there may now be two. */
export function withTourIds({ url, method, body }, system) {
  const { touring, verified, characters = {}, fight } = progressOf(system);
  if (!touring || verified || method !== 'POST') return {};
  if (url.endsWith('/v1/encounters') && typeof body === 'string')
    return {
      body: body.replace(
        /("character":\s*")(Kestrel|Bandit)"/g,
        (_, field, name) => `${field}${characters[name] ?? name}"`,
      ),
    };
  if (!fight || fight.status === 'ended') return {};
  return {
    url: url.replace(/\/encounters\/current\/(start|attack|end-turn)$/, `/encounters/${fight.id}/$1`),
  };
}
