import type { OptionRule } from '../../schema/options';
import { commonEffects } from '../common-effects';
import { type GamePatch, keyedByName, layered, SPECIAL_ABILITY_KIND } from '../lists';
import { ADVANTAGES } from './advantages';
import { ADVENTURE_BOOK, type BookTraits, FANTASY_BOOK, SPACE_BOOK } from './book-traits';
import { ADVENTURE_CAST } from './cast/adventure';
import { FANTASY_CAST } from './cast/fantasy';
import { SPACE_CAST } from './cast/space';
import { LEGEND_CHARACTERS } from './characters';
import { LEGEND_RUNGS, SINGLE_DIE_RUNGS } from './core';
import { disadvantagesOf } from './disadvantages';
import { ADVENTURE_DOWNTIME, FANTASY_DOWNTIME, SPACE_DOWNTIME, variantDowntime } from './downtime';
import { FANTASY_FIGHTS, modernFightsOf, variantFights } from './fights';
import { ADVENTURE_GEAR } from './gear/adventure';
import { FANTASY_GEAR } from './gear/fantasy';
import { SPACE_GEAR } from './gear/space';
import { MAGIC_TRADITION, spellsOf } from './magic';
import { METAPHYSICS_TRADITION, SAMPLE_METAPHYSICS } from './metaphysics';
import { MIRACLES_TRADITION, SAMPLE_MIRACLES } from './miracles';
import { BACKLASH, METAPHYSICAL_STRAIN, OUT_OF_FAVOR, strainOn } from './power-parts';
import { PSIONIC_POWERS, PSIONICS_TRADITION } from './psionics';
import {
  ADVENTURE_LATER_TEMPLATES,
  FANTASY_LATER_TEMPLATES,
  SPACE_LATER_TEMPLATES,
} from './second-edition-templates';
import { specialAbilitiesOf } from './special-abilities';
import { FANTASY_SPECIES, SPACE_SPECIES } from './species';
import { ADVENTURE_VEHICLES, FANTASY_VEHICLES, SPACE_VEHICLES } from './vehicles';
import { WholeDice } from './whole-dice';

const PRICES: GamePatch = {
  optionKinds: {
    advantage: { name: 'advantage', later: 5 },
    disadvantage: { name: 'disadvantage', gives: true, mostPoints: 10, later: 3, buyOff: 10 },
    ...SPECIAL_ABILITY_KIND,
  },
  creation: { pool: 79, attributeDie: 4 },
  // A second die costs 30 whether it is bought whole or by pips, so the first costs the same in every variant too.
  advancement: { firstExtranormalDie: 20 },
};

const optionsIn = (book: BookTraits): OptionRule[] => [
  ...ADVANTAGES,
  ...disadvantagesOf(book),
  ...specialAbilitiesOf(book),
];

const EFFECTS = commonEffects({ rung: 5 });

const ADVENTURE_OPTIONS = optionsIn(ADVENTURE_BOOK);
const ADVENTURE_TRADITIONS = [MAGIC_TRADITION, PSIONICS_TRADITION];
const ADVENTURE_POWERS = [...spellsOf(ADVENTURE_BOOK), ...PSIONIC_POWERS];
const MAGIC_STRAIN = strainOn('magic');

const ADVENTURE_CHARACTERS: GamePatch = {
  ...PRICES,
  effects: { ...EFFECTS, ...keyedByName([BACKLASH, MAGIC_STRAIN]) },
  options: keyedByName(ADVENTURE_OPTIONS),
  traditions: keyedByName(ADVENTURE_TRADITIONS),
  powers: keyedByName(ADVENTURE_POWERS),
  gear: ADVENTURE_GEAR,
  templates: { ...ADVENTURE_LATER_TEMPLATES, ...ADVENTURE_CAST },
};

/** Serves `classic` too. */
export const ADVENTURE_SECOND_EDITION = layered(
  ADVENTURE_CHARACTERS,
  modernFightsOf(ADVENTURE_BOOK),
  ADVENTURE_DOWNTIME,
  ADVENTURE_VEHICLES,
);

const FANTASY_SPELLS = spellsOf(FANTASY_BOOK).map((spell) =>
  spell.name === 'Stunned Senseless' ? { ...spell, difficulty: 11 } : spell,
);

export const FANTASY_SECOND_EDITION = layered(FANTASY_FIGHTS, FANTASY_DOWNTIME, FANTASY_VEHICLES, {
  ...PRICES,
  effects: { ...EFFECTS, ...keyedByName([BACKLASH, OUT_OF_FAVOR, strainOn('magic', 'miracles')]) },
  options: keyedByName(optionsIn(FANTASY_BOOK)),
  traditions: keyedByName([MAGIC_TRADITION, MIRACLES_TRADITION]),
  powers: keyedByName([...FANTASY_SPELLS, ...SAMPLE_MIRACLES]),
  species: FANTASY_SPECIES,
  gear: FANTASY_GEAR,
  templates: { ...FANTASY_LATER_TEMPLATES, ...FANTASY_CAST },
});

export const SPACE_SECOND_EDITION = layered(modernFightsOf(SPACE_BOOK), SPACE_DOWNTIME, SPACE_VEHICLES, {
  ...PRICES,
  effects: { ...EFFECTS, ...keyedByName([BACKLASH, METAPHYSICAL_STRAIN]) },
  options: keyedByName(optionsIn(SPACE_BOOK)),
  traditions: keyedByName([METAPHYSICS_TRADITION]),
  powers: keyedByName(SAMPLE_METAPHYSICS),
  species: SPACE_SPECIES,
  gear: SPACE_GEAR,
  templates: { ...SPACE_LATER_TEMPLATES, ...SPACE_CAST },
});

function variantOn(rungs: readonly number[]): GamePatch {
  const units = new WholeDice(rungs, LEGEND_CHARACTERS.advancement.priceFactor);
  // A die of strain is three pips, so it comes with every third casting.
  const strain = {
    ...MAGIC_STRAIN,
    description: 'From the eighth casting every third costs a die, until half an hour goes by without one.',
    modifiers: [7, 10, 13, 16].map((fromRank) => ({
      on: 'roll' as const,
      trait: 'magic',
      add: '-1D',
      fromRank,
      once: true,
    })),
  };
  return layered(variantFights(units), variantDowntime(units), {
    ...ADVENTURE_CHARACTERS,
    effects: { ...commonEffects({ rung: units.rung }), ...keyedByName([BACKLASH, strain]) },
    gear: units.gear(ADVENTURE_GEAR),
    options: keyedByName(units.options(ADVENTURE_OPTIONS)),
    traditions: keyedByName(ADVENTURE_TRADITIONS.map((tradition) => units.tradition(tradition))),
    powers: keyedByName(ADVENTURE_POWERS.map((power) => units.power(power))),
  });
}

export const LEGEND_SECOND_EDITION = variantOn(LEGEND_RUNGS);

/** Serves `miniatures` too. */
export const SINGLE_DIE_SECOND_EDITION = variantOn(SINGLE_DIE_RUNGS);
