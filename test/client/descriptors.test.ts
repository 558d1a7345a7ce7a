import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import type { Screens } from '../../client/table/screens.tsx';
import { TOPICS } from '../../shared/game/topics/index.ts';

// The little of a page that the screens touch as they load.
const page = new URL('http://localhost/');
vi.stubGlobal('document', { baseURI: page.href });
vi.stubGlobal('location', page);
vi.stubGlobal('history', {});
vi.stubGlobal('addEventListener', () => undefined);
afterAll(() => vi.unstubAllGlobals());

const FILES = import.meta.glob<Screens>('../../client/game/*/{player,gm}.tsx', { import: 'screens' });
const TOPIC_FILES = import.meta.glob<object>('../../shared/game/topics/*/index.ts', { eager: true });

const folderOf = (path: string) => path.split('/').at(-2) ?? '';

test('every command of the game has one descriptor, in the client folder that is named as its topic', async () => {
  const described: string[] = [];
  for (const [path, load] of Object.entries(FILES))
    for (const type of Object.keys((await load()).commands ?? {}))
      described.push(`client/game/${folderOf(path)}: ${type}`);

  const wanted = TOPICS.flatMap((topic) => {
    const [path = ''] =
      Object.entries(TOPIC_FILES).find(([, exported]) => Object.values(exported).includes(topic)) ?? [];
    return topic.commands.map(({ shape }) => `client/game/${folderOf(path)}: ${shape.type.value}`);
  });
  expect(described.sort()).toEqual(wanted.sort());
});

test('a topic can keep to its own folder: no other file of the client names a chase', () => {
  const naming = readdirSync('client', { recursive: true, encoding: 'utf8' }).filter(
    (path) =>
      /\.(tsx?|css)$/.test(path) &&
      /\bchase|Chase|Sprint|AvoidObstacle/.test(readFileSync(join('client', path), 'utf8')),
  );
  // The library exports the type of its view.
  expect(new Set(naming.map(dirname))).toEqual(new Set([join('game', 'chases'), 'connection']));
});
