import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const frameworks = ['@nestjs/*', 'typeorm', 'pg', 'fastify', 'graphql', 'class-validator'];
const server = ['**/modules/**', '**/platform/**'];
const tests = ['**/*.spec.ts', '**/testing/**', 'test/**'];

const mayNotImport = (group, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message }] }],
});

const pure = {
  'no-restricted-globals': [
    'error',
    'Date',
    'process',
    'crypto',
    'performance',
    'setTimeout',
    'fetch',
    'Buffer',
  ],
  'no-restricted-properties': [
    'error',
    { object: 'Math', property: 'random', message: 'Dice come in as an argument.' },
  ],
};

export default defineConfig(
  { ignores: ['dist', 'data', 'coverage'] },
  js.configs.recommended,
  {
    files: ['**/*.{ts,tsx}'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // Input and view classes only describe plain data.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-misused-spread': 'off',
    },
  },
  {
    files: ['src/rules/**'],
    ignores: tests,
    rules: {
      ...pure,
      ...mayNotImport(
        [...frameworks, ...server, 'node:*', '**/proof/**', '**/cli/**', '**/client/**', '**/web/**'],
        'Rules are pure, and import only other rules.',
      ),
    },
  },
  {
    files: ['src/proof/**'],
    ignores: tests,
    rules: {
      ...pure,
      ...mayNotImport(
        [...frameworks, ...server, 'node:*', '**/cli/**', '**/client/**', '**/web/**'],
        'Proofs also run in a browser, and import only rules.',
      ),
    },
  },
  {
    files: ['src/platform/**'],
    ignores: tests,
    rules: mayNotImport(['**/modules/**', '**/cli/**'], 'Modules build on the platform, never the reverse.'),
  },
  {
    files: ['src/modules/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "Property[key.name='present'] Identifier[name=/^(caller|actor)$/]",
          message:
            "A write's caller may have lost their role by now. Show the answer to the outcome's viewer.",
        },
      ],
    },
  },
  {
    files: ['src/client/**', 'src/web/**'],
    ignores: tests,
    rules: mayNotImport([...frameworks, ...server], 'The client and the page ship without the server.'),
  },
  {
    files: ['src/web/table/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '/(rules/(?!rulesets/rating$)|proof/|client/)',
              allowTypeImports: true,
              message: 'The table uses the public API through the client, and holds no rule.',
            },
          ],
        },
      ],
    },
  },
  {
    // Tests read untyped JSON off the wire and carry no annotations.
    files: tests,
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unnecessary-condition': 'off',
      '@typescript-eslint/no-unsafe-argument': 'off',
      '@typescript-eslint/no-unsafe-assignment': 'off',
      '@typescript-eslint/no-unsafe-call': 'off',
      '@typescript-eslint/no-unsafe-member-access': 'off',
      '@typescript-eslint/no-unsafe-return': 'off',
      '@typescript-eslint/restrict-plus-operands': 'off',
      '@typescript-eslint/restrict-template-expressions': 'off',
    },
  },
  {
    files: ['**/*.{js,mjs,cjs}'],
    languageOptions: {
      globals: Object.fromEntries(
        ['process', 'console', 'module', 'require', 'fetch', 'URL', 'structuredClone'].map((name) => [
          name,
          'readonly',
        ]),
      ),
    },
  },
);
