import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

const forbidImports = (message, ...group) => ['error', { patterns: [{ group, message }] }];

const TOPICS = readdirSync(new URL('shared/game', import.meta.url)).filter(
  (name) => !name.includes('.') && !['core', 'mechanics', 'view'].includes(name),
);

/** Within the game, a folder takes values only from those below it. Types may come from anywhere. */
const gameLayer = (folder, below) => ({
  files: [`shared/game/${folder}/**`],
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^\\.\\./(?!(${['\\.\\.', ...below].join('|')})/)`,
            allowTypeImports: true,
            message: 'No topic imports another. Move a step that two of them need to mechanics/.',
          },
        ],
      },
    ],
  },
});

export default defineConfig(
  globalIgnores(['**/dist', 'data', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { project: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [createNodeResolver()],
    },
    rules: {
      eqeqeq: 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-dynamic-delete': 'off',
      '@typescript-eslint/no-invalid-void-type': ['error', { allowAsThisParameter: true }],
      // It takes a quarter of a lint's time, and Retcon has no enums.
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      'no-restricted-syntax': [
        'error',
        { selector: 'TSEnumDeclaration', message: 'Use a union of strings.' },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['**/*.js'],
    extends: [ts.configs.disableTypeChecked],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
  },
  // Its peers' types are not in the main install; `npm run bench` checks its types.
  { files: ['test/bench/**'], extends: [ts.configs.disableTypeChecked] },
  {
    files: ['shared/**'],
    rules: {
      'no-restricted-imports': forbidImports(
        'shared/ is pure, and runs in the browser too.',
        '**/server/**',
        '**/client/**',
        'node:*',
        'nanoid',
      ),
      'no-restricted-globals': ['error', 'Date', 'crypto', 'fetch', 'performance', 'process', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['shared/**'],
    rules: {
      'import-x/no-restricted-paths': [
        'error',
        {
          zones: [
            {
              target: 'shared/engine',
              from: ['shared/game', 'shared/protocol', 'shared/reports'],
              message: 'The engine knows no rule of the game, and none of its types. Ask the RuleSet.',
            },
            {
              target: 'shared/game',
              from: ['shared/protocol', 'shared/reports'],
              message: 'These are built on the game.',
            },
          ],
        },
      ],
    },
  },
  gameLayer('core', []),
  gameLayer('mechanics', ['core']),
  ...TOPICS.map((topic) => gameLayer(topic, ['core', 'mechanics'])),
  {
    files: ['server/**'],
    rules: { 'no-restricted-imports': forbidImports('Share it through shared/.', '**/client/**') },
  },
  {
    files: ['client/**'],
    extends: [reactHooks.configs.flat.recommended],
    rules: { 'no-restricted-imports': forbidImports('Share it through shared/.', '**/server/**', 'node:*') },
  },
  {
    files: ['client/connection/**'],
    rules: {
      'no-restricted-imports': forbidImports(
        'The connection library runs in Node and in browsers, with no React.',
        '**/server/**',
        'node:*',
        'react*',
      ),
    },
  },
);
