import type { Type } from '@nestjs/common';
import { plainToInstance } from 'class-transformer';
import {
  getMetadataStorage,
  type ValidationError,
  ValidationTypes,
  type ValidatorOptions,
} from 'class-validator';
import { constraintsOf } from './constraints';
import { pointerTo, type RequestFaults } from './faults';
import { unstorable } from './storable';

export const VALIDATOR_OPTIONS: ValidatorOptions = {
  whitelist: true,
  forbidNonWhitelisted: true,
  stopAtFirstError: true,
};

/** The properties of a class that have class-validator's decorators and none from `fields.ts`. */
export class PlainProperties {
  readonly names: ReadonlySet<string>;
  /** This class holds only their constraints, so class-validator skips the fields that the reader has checked. */
  // eslint-disable-next-line @typescript-eslint/no-extraneous-class
  private readonly standIn = class {};

  constructor(
    private readonly shape: Type,
    fields: ReadonlyMap<string, unknown>,
  ) {
    const constraints = constraintsOf(shape).filter(({ propertyName }) => !fields.has(propertyName));
    this.names = new Set(constraints.map(({ propertyName }) => propertyName));
    for (const constraint of constraints)
      getMetadataStorage().addValidationMetadata({ ...constraint, target: this.standIn });
  }

  /**
   * Adds these properties to `result`, after class-transformer's `@Type` and `@Transform` and the class's defaults.
   * Gives the object for class-validator to check, or nothing if a value is already at fault.
   */
  read(
    given: Readonly<Record<string, unknown>>,
    result: Record<string, unknown>,
    pointer: string,
    faults: RequestFaults,
  ): object | undefined {
    const values = Object.fromEntries(Object.entries(given).filter(([name]) => this.names.has(name)));
    const fault = unstorable(values, pointer, 0);
    if (fault) faults.add(fault);
    else if (hasConstructorKey(values)) faults.addSentence(pointer, 'may hold no field called "constructor"');
    else {
      const instance = plainToInstance(this.shape, values) as Record<string, unknown>;
      for (const name of this.names) if (instance[name] !== undefined) result[name] = instance[name];
      return Object.defineProperty(Object.assign(instance, result), 'constructor', { value: this.standIn });
    }
    return undefined;
  }
}

/** class-transformer takes such a field for the object's class, and throws when it cannot call it. */
function hasConstructorKey(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return Object.hasOwn(value, 'constructor') || Object.values(value).some(hasConstructorKey);
}

const isUnknownField = ({ constraints = {} }: ValidationError): boolean =>
  ValidationTypes.WHITELIST in constraints;

/** Adds class-validator's errors for one object. The reader has already judged that object's unknown fields. */
export function addValidationErrors(errors: ValidationError[], pointer: string, faults: RequestFaults): void {
  for (const error of errors) if (!isUnknownField(error)) addError(error, pointer, faults);
}

function addError(error: ValidationError, parent: string, faults: RequestFaults): void {
  // An error has no property when a nested object has no class, as happens without `@Type`.
  const { property, constraints = {}, children = [] } = error as Partial<ValidationError>;
  const pointer = property === undefined ? parent : pointerTo(parent, property);
  const [message] = Object.values(constraints);
  const subject = `${property ?? ''} `;

  if (message === undefined) for (const child of children) addError(child, pointer, faults);
  else if (isUnknownField(error)) faults.addSentence(pointer, 'is not a field here');
  else if (message.startsWith(subject))
    faults.addSentence(pointer, error.value === undefined ? 'is required' : message.slice(subject.length));
  else if (/^(must|should) /.test(message)) faults.addSentence(pointer, message);
  else faults.addSentence(pointer, `is not valid: ${message}`);
}
