import { code, openApi, page, table } from './markdown.mjs';

export function pages() {
  const { tags, paths } = openApi();
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method })),
  );
  const sections = tags.flatMap(({ name, description }) => [
    `## ${name}`,
    description,
    table(
      ['Route', 'Operation', 'What it does'],
      operations
        .filter((operation) => operation.tags.includes(name))
        .map(({ method, path, operationId, summary, description = '' }) => [
          code(`${method.toUpperCase()} ${path}`),
          code(operationId),
          `**${summary}.** ${description}`,
        ]),
    ),
  ]);
  return {
    'docs/reference/api.md': page(
      'Routes',
      'the OpenAPI document',
      'A GraphQL field has the name of its operation. Swagger UI, at `/docs`, describes every field of a request and an answer.',
      sections,
    ),
  };
}
