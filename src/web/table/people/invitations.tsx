import { useState } from 'preact/hooks';
import { encode } from 'uqr';
import type { Schemas } from '../../../client';
import { ActionButton, Field, ErrorNote } from '../parts/controls';
import { Switch } from '../parts/switch';
import { runAction } from '../state/actions';
import { useLoaded, useTable } from '../state/context';
import { at } from '../state/pages';

type Invitation = Schemas['Invitation'];

const AUDIENCES = [
  ['player', 'Players'],
  ['spectator', 'A shared screen'],
  ['gm', 'A game master'],
] as const;

export function Invitations() {
  const { table } = useTable();
  const [role, setRole] = useState<Invitation['role']>('player');
  const [changes, setChanges] = useState(0);
  const { value, error } = useLoaded(() => table.client.get('/v1/invitations'), [changes]);
  const invitation = value?.items.findLast((one) => one.role === role);
  const change = (send: Parameters<typeof table.act>[0]) => () =>
    table.act(send).then(() => setChanges(changes + 1));

  return (
    <section class="card stack">
      <h2>Invite</h2>
      <Switch
        label="Whom"
        choices={AUDIENCES}
        value={role}
        onChoose={(one) => setRole(one as Invitation['role'])}
      />
      <ErrorNote error={error} />
      {invitation ? (
        <div class="invitation">
          <QrCode text={invitation.url} />
          <div class="stack">
            <Link invitation={invitation} />
            <div class="buttons">
              <Copy key={invitation.id} text={invitation.url} />
              <ActionButton
                onClick={change((client) =>
                  client.delete('/v1/invitations/{id}', { params: at(invitation.id) }),
                )}
              >
                Withdraw the link
              </ActionButton>
            </div>
          </div>
        </div>
      ) : (
        value && (
          <ActionButton
            class="primary"
            onClick={change((client) => client.post('/v1/invitations', { body: { role } }))}
          >
            Make a link and a QR code
          </ActionButton>
        )
      )}
    </section>
  );
}

function Link({ invitation: { url, expiresAt } }: { invitation: Invitation }) {
  const until = new Date(expiresAt).toLocaleString([], {
    weekday: 'long',
    hour: 'numeric',
    minute: '2-digit',
  });
  return (
    <>
      <Field
        label="Link"
        readOnly
        value={url}
        onFocus={(event) => event.currentTarget.select()}
        hint={`Anyone who has it can join until ${until}.`}
      />
      {/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname) && (
        <p class="note unsure">
          This link works only on this computer. For phones, start the service with <code>HOST=0.0.0.0</code>{' '}
          and an <code>ADMIN_KEY</code>, and set <code>PUBLIC_URL</code> to its address on your network.
        </p>
      )}
    </>
  );
}

/** A browser has no clipboard for a page that came over plain HTTP from another machine. */
function Copy({ text }: { text: string }) {
  const [isCopied, setCopied] = useState(false);
  if (!isSecureContext) return null;
  const copy = async (): Promise<void> =>
    setCopied(await runAction(() => navigator.clipboard.writeText(text)));
  return (
    <ActionButton class="primary" onClick={copy}>
      {isCopied ? 'Copied' : 'Copy the link'}
    </ActionButton>
  );
}

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 3 });
  const cells = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="A QR code of the link"
      shape-rendering="crispEdges"
    >
      <path d={cells.join('')} />
    </svg>
  );
}
