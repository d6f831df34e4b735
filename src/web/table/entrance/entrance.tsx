import { useState } from 'preact/hooks';
import { Field, Form, Select, ErrorNote } from '../parts/controls';
import { Dice } from '../parts/dice';
import { runAction, failure, isRefused } from '../state/actions';
import { useLoaded } from '../state/context';
import { choose, connect, currentSeat, invitation, seats, sitWith } from '../state/seats';

const EMBLEM = [6, 4, 3].map((face, at) => ({
  sides: 6,
  face,
  value: face,
  role: at === 0 ? ('wild' as const) : ('plain' as const),
}));

export function Entrance() {
  const token = invitation.value;
  return (
    <main class="entrance">
      <header>
        <span aria-hidden="true">
          <Dice dice={EMBLEM} />
        </span>
        <h1>Wild Die</h1>
        <p>
          A table for the D6 games. It rolls the dice, referees the fights, and proves that nobody fudged.
        </p>
      </header>
      <ErrorNote error={failure.value} />
      {token === undefined ? (
        <>
          <SavedSeats />
          <NewCampaign />
          <details class="card">
            <summary>I already have a key</summary>
            <Form submit="Sit down" onSubmit={(values) => runAction(() => sitWith(values.text('key') ?? ''))}>
              <Field label="Your key" name="key" type="password" required />
            </Form>
          </details>
          <p class="soft">
            To join as a player, open the link or scan the code that your game master gives you.
          </p>
        </>
      ) : (
        <Invited token={token} />
      )}
    </main>
  );
}

function SavedSeats() {
  if (seats.value.length === 0) return null;
  return (
    <section class="card stack">
      <h2>Your tables</h2>
      {seats.value.map((seat) => (
        <button type="button" class="row" key={seat.memberId} onClick={() => choose(seat)}>
          <b>{seat.campaignName}</b>
          <span class="soft">as {seat.memberName}</span>
        </button>
      ))}
    </section>
  );
}

function NewCampaign() {
  const games = useLoaded(() => connect().get('/v1/rulesets'), []);
  const [chosen, setChosen] = useState<string>();
  const [needsAdminKey, setNeedsAdminKey] = useState(false);
  const items = games.value?.items ?? [];
  const game = items.find(({ id }) => id === chosen) ?? items[0];

  async function create(name: string, gmName?: string, key?: string): Promise<void> {
    try {
      const body = { name, gmName, ruleset: game?.id };
      await sitWith((await connect({ key }).post('/v1/campaigns', { body })).gmKey ?? '');
    } catch (error) {
      if (!isRefused(error, 401)) throw error;
      setNeedsAdminKey(true);
      throw new Error('Only someone with this service’s admin key may start a campaign.', { cause: error });
    }
  }

  return (
    <section class="card stack">
      <h2>Start a campaign</h2>
      <ErrorNote error={games.error} />
      <Form
        submit="Start the campaign"
        onSubmit={(values) =>
          runAction(() => create(values.text('name') ?? '', values.text('gm'), values.text('admin')))
        }
      >
        <Field label="Campaign name" name="name" required maxLength={100} />
        <Select
          label="Game"
          choices={items.map(({ id, name }) => [id, name])}
          value={game?.id}
          onChoose={setChosen}
        />
        <p class="soft">{game?.description}</p>
        <Field label="Your name" name="gm" placeholder="Game master" maxLength={100} />
        {needsAdminKey && <Field label="Admin key" name="admin" type="password" required />}
      </Form>
    </section>
  );
}

function Invited({ token }: { token: string }) {
  async function accept(name: string): Promise<void> {
    const request = { params: { path: { token } }, body: { name } };
    await sitWith((await connect().post('/v1/invitations/{token}/accept', request)).key ?? '');
  }
  return (
    <section class="card stack">
      <h2>You are invited</h2>
      <Form submit="Join the table" onSubmit={(values) => runAction(() => accept(values.text('name') ?? ''))}>
        <Field
          label="Your name"
          name="name"
          required
          maxLength={100}
          hint="Your own, not your character’s."
        />
      </Form>
      <button type="button" class="quiet" onClick={() => choose(currentSeat.value)}>
        {currentSeat.value ? `Go back to ${currentSeat.value.campaignName}` : 'Not now'}
      </button>
    </section>
  );
}
