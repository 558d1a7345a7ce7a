import { fileURLToPath } from 'node:url';
import { test as base, expect, type BrowserContext, type BrowserContextOptions } from '@playwright/test';
import { makeLink } from '../../../client/connection/links.ts';
import type { NewTableRequest } from '../../../shared/engine/protocol/http.ts';
import { TestTable, type TestClient } from '../../support/client.ts';
import { removeFolder, spawnServer, tempFolder, type ServerProcess } from '../../support/server.ts';
import { LAPTOP } from './devices.ts';
import { Screen } from './screen.ts';

const program = fileURLToPath(new URL('../../../dist/server/cli/main.js', import.meta.url));

export const linkTo = (
  table: TestTable,
  token: string,
  base = table.server.url,
  page?: 'overlay' | 'stream',
) => makeLink({ base, tableId: table.id, token }, page);

export async function demoWithoutMap(server: { url: string }, request?: Partial<NewTableRequest>) {
  const table = await TestTable.create(server, { name: 'Ninja Island', demo: true, ...request });
  const gm = await table.gm();
  await gm.do({ type: 'RemoveMap' });
  gm.socket.close();
  return table;
}

/** Seats a player with a hero, and gives back the seat's token. */
export async function seatWith(table: TestTable, name: string, hero: string) {
  const player = await table.player(name);
  await player.do({ type: 'ClaimCharacter', characterId: player.idOf(hero) });
  player.socket.close();
  return player.token;
}

export interface OwnServer {
  url: string;
  data: string;
  /** kill -9, once each page has its code. */
  kill(): Promise<unknown>;
  restart(): Promise<void>;
}

interface Fixtures {
  /** Those that `visit` has opened. */
  screens: Screen[];
  /** Opens a link in a browser of its own. A script error, a CSP violation or a request elsewhere fails the test. */
  visit: (link: string, device?: BrowserContextOptions) => Promise<Screen>;
  /** Runs after the test, once its browsers are closed. */
  afterwards: (cleanUp: () => unknown) => void;
  /** Starts a server for this test alone, with the default rate limits. */
  ownServer: (options?: { redis?: string; flags?: string[] }) => Promise<OwnServer>;
  /** The demo, with no map, and with physical dice allowed. */
  table: TestTable;
  /** A player at that table, who plays Kana. */
  player: Screen;
  /** Its GM on a bare socket, for whatever is not being tested on screen. */
  backstage: TestClient;
}

async function watch(context: BrowserContext, host: string, faults: string[]) {
  const stayHome = (request: { url(): string }) => {
    if (!['', host].includes(new URL(request.url()).host)) faults.push(`Asked for ${request.url()}`);
  };
  context.on('request', stayHome);
  context.on('page', (page) => page.on('websocket', stayHome));
  context.on('weberror', (error) => faults.push(error.error().message));
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
      reportError(new Error(`The CSP's ${violatedDirective} blocked ${blockedURI}`)),
    ),
  );
}

export const test = base.extend<Fixtures, { server: ServerProcess }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await spawnServer({ program });
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],

  afterwards: [
    // eslint-disable-next-line no-empty-pattern -- As above.
    async ({}, use) => {
      const cleanUps: (() => unknown)[] = [];
      await use((cleanUp) => cleanUps.unshift(cleanUp));
      for (const cleanUp of cleanUps) await cleanUp();
    },
    { auto: true },
  ],

  // eslint-disable-next-line no-empty-pattern -- As above.
  screens: ({}, use) => use([]),

  visit: async ({ browser, screens }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (link, device = LAPTOP) => {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...device });
      contexts.push(context);
      await watch(context, new URL(link).host, faults);
      const screen = new Screen(await context.newPage());
      screens.push(screen);
      await screen.page.goto(link);
      return screen;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  ownServer: ({ afterwards, screens }, use) =>
    use(async (options) => {
      const settings = { ...options, program, data: tempFolder(), rateLimits: true };
      let server = await spawnServer(settings);
      afterwards(() => server.stop().then(() => removeFolder(settings.data)));
      return {
        url: server.url,
        data: settings.data,
        kill: async () => {
          for (const screen of screens) await screen.hasItsCode();
          return server.kill();
        },
        restart: async () => {
          server = await spawnServer({ ...settings, port: server.port });
        },
      };
    }),

  table: async ({ server }, use) => use(await demoWithoutMap(server, { settings: { handDice: true } })),

  player: async ({ visit, table }, use) => {
    const screen = await visit(linkTo(table, await seatWith(table, 'Mika', 'Kana')));
    await expect(screen.card('Kana')).toBeVisible();
    await use(screen);
  },

  backstage: async ({ table }, use) => {
    const gm = await table.gm();
    await use(gm);
    gm.socket.close();
  },
});
