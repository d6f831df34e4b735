import type { INestApplication } from '@nestjs/common';
import { type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import type { Settings } from '../config/settings';
import { SWAGGER_STYLES } from './swagger-styles';

export function serveSwaggerUi(
  app: INestApplication,
  { publicUrl }: Settings,
  build: () => OpenAPIObject,
): void {
  let document: OpenAPIObject | undefined;
  SwaggerModule.setup('docs', app, () => (document ??= servedAt(publicUrl, build())), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Wild Die',
    customCss: SWAGGER_STYLES,
    customJs: 'docs-tour.js',
    swaggerOptions: {
      persistAuthorization: true,
      tryItOutEnabled: true,
      filter: true,
      defaultModelsExpandDepth: -1,
      // By default, Swagger UI sends the document to a validator on another host.
      validatorUrl: null,
    },
  });
}

/** Points the document's server, and the links of its description, at `PUBLIC_URL`. */
function servedAt(url: string | undefined, document: OpenAPIObject): OpenAPIObject {
  if (url === undefined) return document;
  const description = document.info.description?.replace(
    /\]\((\/\w+)\)/g,
    (_link, path: string) => `](<${url}${path}>)`,
  );
  return { ...document, info: { ...document.info, description }, servers: [{ url }] };
}
