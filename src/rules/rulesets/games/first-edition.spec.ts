import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { resolveRuleset } from '..';
import { accepted, gameOf, sheetOf } from '../../sheets/testing/table';
import { mergePatch } from '../merge-patch';
import { SECOND_EDITION_PATCHES } from './second-edition-patches';

const CAMPAIGNS = join(__dirname, '../../../../test/fixtures/releases/1.0.0/campaigns');
const GAMES = Object.keys(SECOND_EDITION_PATCHES);

/** The house rules that a released campaign played by, each with the document that was logged for them. */
function loggedRules(campaign) {
  return gunzipSync(readFileSync(join(CAMPAIGNS, `${campaign}.ndjson.gz`)))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(JSON.parse(line).body ?? '{}'))
    .flatMap(({ command, documents }) => {
      const { ruleset, houseRules, rulesetHash } = command?.campaign ?? command ?? {};
      return documents?.[rulesetHash] ? { ruleset, houseRules, document: documents[rulesetHash] } : [];
    });
}

const firstEdition = (game, houseRules = {}) => accepted(resolveRuleset(game, houseRules, 1));

describe.each([...GAMES, 'oddities'])('the released campaign %s', (campaign) => {
  const logged = loggedRules(campaign);

  it('logged the documents that the first edition still gives', () => {
    expect(logged.length).toBeGreaterThan(0);
    for (const { ruleset, houseRules, document } of logged)
      expect(JSON.parse(JSON.stringify(firstEdition(ruleset, houseRules)))).toStrictEqual(document);
  });

  it('has house rules that the newest edition takes', () => {
    for (const { ruleset, houseRules } of logged) expect(gameOf(ruleset, houseRules).id).toBe(ruleset);
  });
});

it.each(GAMES)('changes nothing in the old templates of %s but their powers', (game) => {
  for (const [id, old] of Object.entries(firstEdition(game).templates))
    expect({ ...gameOf(game).templates[id], powers: undefined }).toEqual(old);
});

describe('house rules that were written for the first edition', () => {
  const without = (...ids) => Object.fromEntries(ids.map((id) => [id, null]));
  const NO_MAGIC = {
    attributes: without('magic'),
    skills: without('alteration', 'apportation', 'conjuration', 'divination'),
  };
  const NO_METAPHYSICS = {
    attributes: without('metaphysics'),
    skills: without('channel', 'sense', 'transform'),
  };
  const troll = { name: 'Bridge Troll', kind: 'npc', attributes: { physique: '4D' } };

  it.each([
    ['classic', NO_MAGIC],
    ['legend', NO_MAGIC],
    ['fantasy', NO_MAGIC],
    ['space', NO_METAPHYSICS],
    ['fantasy', { skills: without('bluff', 'mettle', 'stealth', 'marksmanship') }],
    ['classic', { gear: without('club', 'dagger') }],
    ['fantasy', { ratings: { style: 'dice' } }],
    ['space', { ratings: { style: 'number' } }],
    ['legend', { ratings: { style: 'dice-and-pips' } }],
    ['classic', { injury: { kind: 'body-points' } }],
    ['classic', { skills: without('command', 'running', 'acrobatics', 'search') }],
    ['classic', { combat: { options: { calledShots: null, allOut: null } } }],
    ['classic', { gear: { buckler: { name: 'Buckler', damage: '+1D' } } }],
    ['quick', { skills: without('throwing-weapons', 'spot') }],
    ['dnd6', { templates: without('mage', 'fighter') }],
    ['d4', { ratings: { sizes: [4, 6, 8, 10, 12, 20] } }],
    ['fantasy', { species: { dwarf: { name: 'Dwarf', max: '4D' }, fey: { name: 'Elf' } } }],
    ['fantasy', { templates: { troll, 'battle-mage': { ...troll, name: 'Warlock' } } }],
  ])('stay valid in %s: %j', (game, houseRules) => {
    const [before, after] = [firstEdition(game, houseRules), gameOf(game, houseRules)];
    // The second edition corrects the called shots and the medicine for a mortal wound, and lets the books' fighters wait.
    expect(after).toMatchObject(
      mergePatch(before, {
        combat: { options: { calledShots: null, delay: null } },
        healing: { treatment: { 'mortally-wounded': null } },
      }),
    );
    for (const template of Object.keys(after.templates))
      expect(sheetOf(after, { name: 'Mara', template }).name).toBe('Mara');
  });

  it('keep their own species, with none of a sample’s options', () => {
    const own = { dwarf: { name: 'Dwarf', max: '4D' }, fey: { name: 'Elf' } };
    const { species } = gameOf('fantasy', { species: own });
    expect([species.dwarf, species.fey, species.elf]).toEqual([own.dwarf, own.fey, undefined]);
  });

  it('keep their own templates, with nothing of a new one of the same id or name', () => {
    const warlock = { ...troll, name: 'Warlock' };
    const { templates } = gameOf('fantasy', { templates: { troll, 'battle-mage': warlock } });
    expect([templates.troll, templates['battle-mage'], templates['bridge-troll']]).toEqual([
      troll,
      warlock,
      undefined,
    ]);
  });

  it('leave a caster without the spells whose skills are gone', () => {
    expect(sheetOf(gameOf('fantasy', NO_MAGIC), { name: 'Mara', template: 'hedge mage' }).powers).toEqual([]);
  });
});
