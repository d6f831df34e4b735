import { Decimal, Flag, Name } from '../../platform/shapes/fields';

const optional = { optional: true };

export const HazardField = (): PropertyDecorator =>
  Name('In place of `damage`: one of the game’s `hazards`, such as `fall` or `acid`.', optional);

export const HeightField = (): PropertyDecorator =>
  Decimal('For a hazard such as a fall: how far.', { min: 0, optional: true });

export const ArmorField = (): PropertyDecorator =>
  Flag('With `false`, armor is no help. By default it is, unless the hazard says otherwise.', optional);
