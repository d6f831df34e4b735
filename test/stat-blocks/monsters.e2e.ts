import { newTable } from '../support/api';
import { IMPORT } from './support';

const WYRM = `Bog Wyrm: Agility 3D, fighting 4D, Coordination 2D, Physique 5D, Intellect 1D, Acumen 2D, Charisma 2D.
Advantages: Size: Large (R3), scale value 9.
Special Abilities: Natural Armor: Plates (R2), +1D to damage resistance total; Natural Hand-to-Hand Weapon: Jaws (R2), damage +2D.

Eel Catcher: All attributes 2D. Silver 12. Equipment: gaff (damage +1D; cost 3 silver), lantern 2D or so.`;

it('brings a monster into a fight with its size, jaws and hide', async () => {
  const { gm } = await newTable({ ruleset: 'fantasy' });
  const { characters } = await gm.post(IMPORT, { text: WYRM });
  const [wyrm, catcher] = characters.map(({ id }) => id);
  await gm.post('/v1/encounters', {
    name: 'The bog',
    combatants: [{ character: wyrm }, { character: catcher, side: 'party' }],
  });
  await gm.post('/v1/encounters/current/start', { order: [wyrm, catcher] });

  const { rolls } = await gm.post('/v1/encounters/current/attack', {
    target: catcher,
    weapon: 'Jaws',
    defense: 'none',
    entered: [{ purpose: 'attack', faces: [5, 5, 5, 5] }],
  });

  expect(characters).toMatchObject([
    { derived: { scale: 9, armor: '+1D' } },
    { cash: 96, gear: [{ cost: 24 }, {}] },
  ]);
  // Half of Physique 5D, the jaws' 2D, and 9 for being the larger.
  expect(rolls[1]).toMatchObject({ purpose: 'damage', code: '5D+9' });
});

it.each([true, false])(
  'counts the warnings in `text`, and keeps them from the table (dryRun %s)',
  async (dryRun) => {
    const { gm } = await newTable({ ruleset: 'fantasy' });

    const { text, publicText } = await gm.post(IMPORT, { text: WYRM, dryRun, open: true });

    expect(text).toContain(
      '. 2 warnings. The worst (Eel Catcher, line 5): "lantern 2D or so" was taken as a name.',
    );
    expect(publicText).not.toContain('warning');
  },
);
