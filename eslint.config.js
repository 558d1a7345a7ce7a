import { readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

const forbidImports = (message, ...group) => ['error', { patterns: [{ group, message }] }];

const foldersIn = (parent) =>
  readdirSync(new URL(parent, import.meta.url))
    .filter((name) => !name.includes('.'))
    .map((name) => `${parent}/${name}`);

const GAME = ['model', 'content', 'rules', 'topics', 'view', 'reports'].map((name) => `shared/game/${name}`);
const CLIENT = ['connection', 'browser', 'ui', 'table', 'features', 'game', 'app'].map(
  (name) => `client/${name}`,
);
const CLIENT_TOPICS = foldersIn('client/game').filter((folder) => folder !== 'client/game/common');

/** Each of these folders, which are in one parent, takes nothing from it but what is earlier in the list. */
const layers = (folders) =>
  folders.map((target, index) => ({
    target,
    from: dirname(target),
    except: folders.slice(0, index + 1).map((each) => basename(each)),
    message: `Imports run down this list: ${folders.map((each) => basename(each)).join(', ')}.`,
  }));

/** Who may import what, types included. docs/architecture.md has the picture. */
const ZONES = [
  ...layers(GAME),
  ...layers(CLIENT),
  ...[...foldersIn('shared/game/topics'), ...foldersIn('client/game')].map((target) => ({
    target,
    from: dirname(target),
    except: [...new Set([basename(target), 'common'])],
    message: 'No topic imports another. Move what two of them need to a lower folder.',
  })),
  { target: 'shared', from: ['server', 'client'], message: 'shared/ is below both.' },
  { target: 'shared/*.ts', from: ['shared/engine', 'shared/game'], message: 'These helpers are below both.' },
  { target: 'shared/engine', from: 'shared/game', message: 'The engine knows no game. Ask the RuleSet.' },
  {
    target: GAME.filter((folder) => folder !== 'shared/game/reports'),
    from: 'shared/engine',
    except: ['index.ts'],
    message: 'The game is written with what any game gets, in engine/index.ts.',
  },
  {
    target: ['server/*.ts', ...foldersIn('server').filter((folder) => folder !== 'server/retcon')],
    from: 'shared/game',
    message: 'The server is given its game.',
  },
  ...[
    ...CLIENT.slice(1).filter((folder) => folder !== 'client/game'),
    'client/game/common',
    ...CLIENT_TOPICS,
  ].map((target) => ({
    target,
    from: 'shared/game',
    except: ['client.ts', `topics/${basename(target)}`],
    message: "The screens take the game from its client.ts, and a topic's screens from that topic too.",
  })),
];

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
        { selector: 'TSImportType', message: 'Use `import type`, which is held to the layers.' },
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
  {
    files: ['test/bench/**'],
    extends: [ts.configs.disableTypeChecked],
    rules: { 'no-restricted-syntax': 'off' },
  },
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
    files: ['{shared,server,client}/**'],
    rules: { 'import-x/no-restricted-paths': ['error', { zones: ZONES }] },
  },
  {
    files: ['examples/**'],
    rules: {
      'no-restricted-imports': forbidImports("An example uses only the package's public names.", '../*'),
    },
  },
  {
    files: ['examples/*/page/**'],
    languageOptions: {
      globals: Object.fromEntries(
        ['addEventListener', 'document', 'FormData', 'history', 'location'].map((name) => [name, 'readonly']),
      ),
    },
  },
  {
    files: ['server/**'],
    rules: {
      'no-restricted-imports': forbidImports('Share it through shared/.', '**/client/**', 'retcon-table/*'),
    },
  },
  {
    files: ['server/relay/**'],
    rules: {
      'no-restricted-imports': forbidImports(
        'The relay is a client like any other, on the connection library.',
        '**/client/*',
        '!**/client/connection',
      ),
    },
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
