import type { BundledOption } from '../../schema/options';
import { bundled, keyedByName } from '../lists';

/** A sample sets no bounds, so a sheet that had this species as a mere name stays legal. */
const sample = (name: string, ...options: BundledOption[]) => ({ name, sample: true, options });

const about = (name: string, rank: number, detail: string, ...traits: string[]): BundledOption =>
  bundled(name, rank, { detail, ...(traits.length > 0 && { traits }) });

const CLAWS = about('Natural Hand-to-Hand Weapon', 1, 'claws');
const TAIL = about('Extra Body Part', 1, 'tail');
const SHORT = [bundled('Size: Small'), bundled('Hindrance: Move')];
const KEEN = [bundled('Enhanced Sense: Sight'), bundled('Enhanced Sense: Hearing')];
const COLD_BLOODED = [about('Achilles’ Heel', 3, 'cold'), TAIL, about('Natural Armor', 1, 'scales'), CLAWS];

const unsociable = (detail: string) => about('Hindrance', 2, detail, 'bluff', 'charm', 'persuasion');

export const FANTASY_SPECIES = keyedByName([
  sample(
    'Dwarf',
    ...SHORT,
    unsociable('gruffness'),
    bundled('Hardiness', 2),
    bundled('Longevity'),
    bundled('Ultravision'),
  ),
  sample(
    'Elf',
    about('Devotion', 2, 'nature'),
    unsociable('arrogance'),
    bundled('Hindrance: Resistance', 2),
    bundled('Enhanced Sense: Sight'),
    bundled('Longevity'),
    about('Skill Bonus', 1, 'woodcraft', 'hide', 'stealth', 'tracking'),
  ),
  sample('Gnome', ...SHORT, about('Skill Bonus', 1, 'tinkering', 'crafting', 'devices', 'traps')),
  sample('Reptile Folk', unsociable('arrogance'), ...COLD_BLOODED),
]);

const hinderedIn = (detail: string, ...skills: string[]) =>
  skills.map((skill) => about('Hindrance: One Skill', 1, detail, skill));

const ARROGANT = hinderedIn('arrogance', 'con', 'persuasion');

export const SPACE_SPECIES = keyedByName([
  sample(
    'Caninoid',
    about('Contacts', 1, 'the pack'),
    about('Devotion', 1, 'the pack'),
    about('Quirk', 1, 'tenacious'),
    ...KEEN,
    TAIL,
  ),
  sample(
    'Felinoid',
    ...ARROGANT,
    bundled('Hindrance: Resistance', 2),
    about('Quirk', 2, 'hates water'),
    ...KEEN,
    TAIL,
    about('Skill Bonus', 1, 'nimbleness', 'acrobatics', 'climb-jump', 'running'),
    CLAWS,
  ),
  sample(
    'Floran',
    ...hinderedIn('slow', 'climb-jump', 'running'),
    about('Achilles’ Heel', 3, 'fire'),
    about('Extra Body Part', 1, 'vine'),
    // This stands in for an enhancement of the same price.
    about('Uncanny Aptitude', 1, 'grasping with the vine'),
    about('Natural Armor', 1, 'bark'),
  ),
  sample('Heavy Worlder', about('Achilles’ Heel', 3, 'low gravity'), bundled('Hardiness', 4)),
  sample(
    'Insectoid',
    about('Devotion', 3, 'the hive'),
    about('Hindrance: One Skill', 2, 'sinks', 'swim'),
    about('Natural Armor', 1, 'chitin'),
    CLAWS,
  ),
  sample('Reptiloid', ...ARROGANT, ...COLD_BLOODED),
]);
