import { readFileSync } from 'node:fs';

/** The code blocks of one language on a page of the manual. */
export const codeBlocks = (page: string, language: string): string[] =>
  [
    ...readFileSync(`docs/${page}`, 'utf8').matchAll(
      new RegExp(`^\`\`\`${language}\r?\n(.*?)^\`\`\``, 'gms'),
    ),
  ].map(([, code]) => code!);
