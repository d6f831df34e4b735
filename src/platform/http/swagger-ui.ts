import type { INestApplication } from '@nestjs/common';
import { type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import type { Settings } from '../config/settings';

const STYLES = `
  .swagger-ui .topbar, .swagger-ui .schemes-server-container { display: none !important }
  .swagger-ui .info { margin: 24px 0 }
  .swagger-ui .info li { line-height: 1.7 }
  .swagger-ui .scheme-container { padding: 12px 0; margin: 0 }
  .swagger-ui .microlight code { white-space: pre-wrap !important; word-break: break-word !important; hyphens: manual }
  .swagger-ui .body-param__text { min-height: 180px }
  .back-to-tour { position: fixed; right: 16px; bottom: 16px; z-index: 10; padding: 8px 14px; border: 0; border-radius: 16px;
    background: #3b4151; color: white; font: bold 14px sans-serif; cursor: pointer }
`;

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
    customCss: STYLES,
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
