import type { Schemas } from '../../src/client';
import { type Interaction, isAutocomplete, mayManage, message, type Reply, suggestions } from './discord';

type Answer = Schemas['ChatAnswer'] & Schemas['ChatSuggestions'] & Partial<Schemas['Problem']>;

/** Answers a slash command, a button or a request for completions. It keeps nothing between two of them. */
export async function answer(url: string, key: string, interaction: Interaction): Promise<Reply> {
  const { id, channel, member, data } = interaction;
  const line = data.custom_id ?? data.options?.[0]?.value ?? '';

  async function send(method: string, path: string, body?: object, more = {}): Promise<Answer> {
    const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json', ...more };
    const response = await fetch(url + path, { method, headers, body: body && JSON.stringify(body) });
    return (await response.json()) as Answer;
  }

  const speaker = { campaign: channel.id, 'act-as': `external:${member.user.id}` };
  const ask = (): Promise<Answer> =>
    isAutocomplete(interaction)
      ? send('GET', `/v1/chat/suggestions?line=${encodeURIComponent(line)}`, undefined, speaker)
      : send('POST', '/v1/chat', { line }, { ...speaker, 'idempotency-key': id });

  /** Both requests are safe to repeat and to race, so the bot need not know whom it has met. */
  async function introduce(): Promise<Answer> {
    const newcomer = { name: member.nick ?? member.user.username, role: mayManage(member) ? 'gm' : 'player' };
    const made = await send('POST', '/v1/campaigns', { name: channel.name, externalId: channel.id });
    const path = `/v1/members/external/${member.user.id}`;
    const joined = made.code ? made : await send('PUT', path, newcomer, { campaign: channel.id });
    return joined.code ? joined : ask();
  }

  let said = await ask();
  if (said.code === 'no-such-campaign' || said.code === 'no-such-member') said = await introduce();

  if (isAutocomplete(interaction)) return suggestions(said.code ? [] : said.items.map((item) => item.line));
  if (said.code) return { response: message(said.detail ?? said.code, [], 'private, plain') };
  const forSender = message(said.text, said.ownMoves, 'private');
  if (said.logIndex === null) return { response: forSender };
  const followUp = said.text === said.publicText ? undefined : forSender.data;
  return { response: message(said.publicText, said.moves, 'public'), followUp };
}
