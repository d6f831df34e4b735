import type { Type } from '@nestjs/common';
import { getMetadataStorage, IS_OPTIONAL, type MetadataStorage } from 'class-validator';

type Constraint = ReturnType<MetadataStorage['getTargetValidationMetadatas']>[number];

/** For a bad value, gives the end of a sentence that starts with the field's name. */
export type ValueCheck = (value: unknown, object: object) => string | undefined;

/** Lists what class-validator's decorators have declared on a class and its ancestors. */
export const constraintsOf = (shape: Type): Constraint[] =>
  getMetadataStorage().getTargetValidationMetadatas(shape, '', true, false);

export const hasIsOptional = (shape: Type, property: string): boolean =>
  constraintsOf(shape).some(({ name, propertyName }) => name === IS_OPTIONAL && propertyName === property);

/** Binds a field's validators once. class-validator would look them up for every object, which costs more than a roll. */
export function checksOf(shape: Type, property: string): ValueCheck[] {
  return constraintsOf(shape)
    .filter(({ propertyName }) => propertyName === property)
    .flatMap(({ constraintCls, constraints, message }) =>
      getMetadataStorage()
        .getTargetValidatorConstraints(constraintCls)
        .map(({ instance }): ValueCheck => (value, object) => {
          const args = { value, object, property, constraints, targetName: shape.name };
          if (instance.validate(value, args) === true) return undefined;
          const template = typeof message === 'function' ? message(args) : message;
          return (template || instance.defaultMessage?.(args) || 'is not valid')
            .replace(/^(each value in )?\$property /, '')
            .replace(/\$constraint(\d+)/g, (_token, place: string) => String(constraints[Number(place) - 1]));
        }),
    );
}
