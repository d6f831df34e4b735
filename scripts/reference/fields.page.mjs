import { code, openApi, page, table } from './markdown.mjs';

/** The title of each page, and the schemas that it lists. */
const PAGES = {
  'dice-fields': [
    'The fields of rolls',
    'CheckInput PartyInput DamageInput AmendInput Roll AmendedOutcome Contest Damage',
  ],
  'character-fields': [
    'The fields of characters',
    'CharacterInput SkillInput PointsInput ConditionInput GearInput GearBonus CharacterCheckInput CharacterDamageInput HealInput AdvanceInput Character Derived Health',
  ],
  'effect-fields': [
    'The fields of effects, options and powers',
    'AddEffectInput EffectModifier BuyOptionInput Option CharacterCastInput PowerDescriptionInput',
  ],
  'downtime-fields': [
    'The fields of life between fights',
    'TimeInput TimePassed HelperInput ResistingInput GroupCheckInput PurchaseInput GiftInput EndAdventureInput',
  ],
  odds: [
    'The fields of odds and simulations',
    'Odds ContestOdds DamageOddsInput DamageOdds AttackOdds SimulationInput Simulation SimulatedSide SimulatedCombatant',
  ],
  vehicles: [
    'The fields of vehicles',
    'VehicleInput MountedWeaponInput VehicleParts VehicleDerived RepairInput JumpInput Jump',
  ],
};

export function pages() {
  const { schemas } = openApi().components;
  const fieldsOf = (name) => [
    `## ${name}`,
    schemas[name].description,
    table(
      ['Field', 'Meaning'],
      Object.entries(schemas[name].properties).map(([field, { description }]) => [code(field), description]),
    ),
  ];
  return Object.fromEntries(
    Object.entries(PAGES).map(([file, [title, names]]) => [
      `docs/reference/${file}.md`,
      page(title, 'the OpenAPI document', names.split(' ').flatMap(fieldsOf)),
    ]),
  );
}
