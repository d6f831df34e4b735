import { applyDecorators, type Type } from '@nestjs/common';
import { ApiExtension, ApiExtraModels, getSchemaPath } from '@nestjs/swagger';

/** Declares what a route's `file` holds when it is JSON. Without this, it is documented as any object. */
export const JsonFile = (document: Type): MethodDecorator =>
  applyDecorators(ApiExtraModels(document), ApiExtension('x-document', { $ref: getSchemaPath(document) }));
