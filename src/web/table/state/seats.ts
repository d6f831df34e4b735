import { computed } from '@preact/signals';
import { type ClientOptions, WildDie } from '../../../client';
import { stored } from './stored';

/** One member's place at one table, as this browser remembers it. */
export interface SavedSeat {
  readonly key: string;
  readonly memberId: string;
  readonly memberName: string;
  readonly campaignName: string;
  readonly verifierKey: string;
  /** The newest checkpoint that this browser has verified. */
  readonly checkpoint?: string;
}

const MAX_SEATS = 50;

/** The page is at `table`, directly under the service's address. */
const SERVICE_URL = new URL('.', location.href).href;

export const connect = (options: Partial<ClientOptions> = {}): WildDie =>
  new WildDie({ url: SERVICE_URL, ...options });

export const seats = stored<readonly SavedSeat[]>('localStorage', 'seats', []);

/** Each tab has a seat of its own, so that a game master can open the shared screen beside their view. */
const chosen = stored('sessionStorage', 'seat', seats.value[0]?.memberId ?? '');
export const currentSeat = computed(() => seats.value.find(({ memberId }) => memberId === chosen.value));

/** The token of the invitation that the page was opened with, until it is accepted or declined. */
export const invitation = stored<string | undefined>('sessionStorage', 'invitation', undefined);

function takeInvitation(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get('invitation');
  if (token === null) return;
  invitation.value = token;
  history.replaceState(null, '', location.pathname);
}
takeInvitation();
addEventListener('hashchange', takeInvitation);

export function choose(seat: SavedSeat | undefined): void {
  if (seat) seats.value = [seat, ...without(seat)].slice(0, MAX_SEATS);
  chosen.value = seat?.memberId ?? '';
  invitation.value = undefined;
}

export async function sitWith(key: string): Promise<void> {
  const { id, name, campaign } = await connect({ key }).get('/v1/me');
  choose({
    key,
    memberId: id,
    memberName: name,
    campaignName: campaign.name,
    verifierKey: campaign.verifierKey,
  });
}

export function updateSeat({ memberId }: SavedSeat, changes: Partial<SavedSeat>): void {
  seats.value = seats.value.map((seat) => (seat.memberId === memberId ? { ...seat, ...changes } : seat));
}

export function forget(seat: SavedSeat): void {
  seats.value = without(seat);
}

const without = ({ memberId }: SavedSeat): SavedSeat[] =>
  seats.value.filter((seat) => seat.memberId !== memberId);
