export const VEHICLE_IMPORTS = {
  'A stat block': {
    text: `Armored Van
Scale: 6. Move: 56. Toughness: 5D+1. Armor: +1D. Maneuverability: -1D. Crew: 1. Passengers: 3. Cover: full.
Weapons: machine gun (damage 6D; range 50/200/800; turret)`,
  },
  'A dry run of a table': {
    text: 'Vehicle,Scale,Move,Passengers,Toughness,Maneuverability,Price\nScooter,3,42,2,2D+2,+2D,M\nTaxi,6,63,5,4D+1,+1D,VD',
    dryRun: true,
  },
  'space: a starship': {
    text: `Customs Cutter
Scale: Starfighter
Crew: 2
Passengers: 4
Maneuverability: 1D
Space: 6
Hull: 4D
Shields: 1D
Weapons:
Ion Cannon
  Fire Arc: Front
  Fire Control: 2D
  Space Range: 1-3/7/30
  Damage: 4D`,
  },
  'space: a Foundry actor': {
    foundry: {
      name: 'Ore Tug',
      type: 'starship',
      system: {
        scale: { score: 18 },
        toughness: { score: 11 },
        maneuverability: { score: 2 },
        move: { value: 4 },
      },
      items: [{ name: 'Cutting laser', type: 'starship-weapon', system: { damage: { score: 9 } } }],
    },
  },
};
