import { z } from 'zod';
import { badField } from '../../../platform/problems/problem';
import { inChat } from '../../../rules/kernel/chat';
import type { MemberView, MeView } from '../../campaigns/member.dto';
import type { RatedTraitView } from '../../catalog/catalog.dto';
import type { MinimalPageView, MinimalView } from '../../minimal/minimal.view';
import { CHARACTER_CHANGES, commandNames } from './commands';
import { bodyOf, moreFields, textField } from './fields';
import type { Listing, Relay } from './relay';
import { asLines, tellAnswer, tellMore, tellNow } from './tell';
import { defineTool } from './tool';

export const showCharactersTool = defineTool({
  name: 'show_characters',
  title: 'Show the party, or a sheet',
  description:
    'Without `character`: the campaign, your role, the members, and a line on each character that you may see. With it: that character’s stat block, health and effects.',
  access: 'member',
  effect: 'reads',
  input: z.strictObject({
    character: textField(),
    trait: textField('With `character`: only what it rolls for the traits that match, trained or not'),
    cursor: textField(),
  }),
  run({ character, trait, cursor }, relay) {
    if (character === undefined && trait !== undefined)
      throw badField('invalid-request', '/trait', '"trait" needs a "character".');
    if (character === undefined) return tellTable(relay, cursor);
    return trait === undefined ? tellSheet(relay, character) : tellTraits(relay, character, trait);
  },
});

async function tellTable(relay: Relay, cursor: string | undefined): Promise<string> {
  const { name, role, campaign } = await relay.send<MeView>('me');
  const members = await relay.send<Listing<MemberView>>('members', { input: { limit: 200 } });
  const page = await relay.send<MinimalPageView>('characters', { input: { cursor } });
  const names = new Map(members.items.map((member) => [member.id, inChat(member.name)]));
  const tellOne = ({ text, kind, owner }: MinimalView): string =>
    `- ${text} (${kind}${owner ? `, played by ${names.get(owner) ?? 'a former member'}` : ''})`;
  return asLines(
    `“${inChat(campaign.name)}” plays ${campaign.ruleset}. Its clock is at minute ${campaign.clock}. You are ${inChat(name)} (${role}).`,
    `Members: ${members.items.map((member) => `${inChat(member.name)} (${member.role})`).join(', ')}.`,
    page.items.length === 0 && 'You see no characters.',
    ...page.items.map(tellOne),
    tellMore(page),
  );
}

async function tellSheet(relay: Relay, character: string): Promise<string> {
  const path = [character];
  const block = await relay.send<string>('exportCharacter', { path, input: { format: 'text' } });
  return asLines(block.trimEnd(), tellNow(await relay.send('character', { path })));
}

async function tellTraits(relay: Relay, character: string, search: string): Promise<string> {
  const { items } = await relay.send<Listing<RatedTraitView>>('traits', {
    path: [character],
    input: { search },
  });
  return items.map(({ name, rating }) => `${inChat(name)} ${rating}`).join(', ') || 'No trait matches.';
}

export const addCharacterTool = defineTool({
  name: 'add_character',
  title: 'Add a character or a foe',
  description:
    'From `name` and `template` (see look_up), or, for the game master, from pasted stat blocks. Add one foe of a sort: a fight makes numbered copies.',
  access: 'player',
  effect: 'plays',
  input: z.looseObject({
    name: textField(),
    template: textField(),
    statBlock: textField('One or more, as printed, with their names'),
    kind: textField('pc or npc'),
    owner: textField('The member who plays it'),
  }),
  async run({ statBlock, ...input }, relay) {
    const isImport = statBlock !== undefined;
    const made = await (isImport
      ? relay.send('importCharacters', { input: { ...input, text: statBlock } })
      : relay.send('createCharacter', { input }));
    return asLines(tellAnswer(made), ...(made.items ?? []).map((one) => tellNow(one)));
  },
});

export const changeCharacterTool = defineTool({
  name: 'change_character',
  title: 'Change a character',
  description:
    'Changes and their usual `fields`: edit {name, notes, owner, open, addGear: [{name}], removeGear, powers}; add-effect {name, rounds or minutes, modifiers: [{on, trait, add}]}; end-effect {name}; equip {gear, inHand}; use {option}; spend-points {points: {fate: 1}, reason}; buy {gear}; give {to, gear or cash}; advance {trait}; learn {name} of a power. An edit replaces any list that it names.',
  access: 'player',
  effect: 'overrules',
  input: z.looseObject({
    character: z.string(),
    change: z.enum([...commandNames(CHARACTER_CHANGES), 'end-effect']),
    fields: moreFields(),
  }),
  async run({ character, change, ...rest }, relay) {
    const input = bodyOf(rest);
    if (change !== 'end-effect')
      return tellAnswer(await relay.send(CHARACTER_CHANGES[change], { path: [character], input }));
    const { name, ...unread } = input;
    if (typeof name !== 'string') throw badField('invalid-request', '/name', 'Give the effect as "name".');
    return tellAnswer(await relay.send('endEffect', { path: [character, name], input: unread }));
  },
});
