import { fileURLToPath } from 'node:url';
import { openMatch } from './drivers/boardgame.ts';
import { openRoom } from './drivers/colyseus.ts';
import type { Driver } from './drivers/driver.ts';
import { openFloor } from './drivers/floor.ts';
import { openEngine, openRetcon } from './drivers/retcon.ts';
import type { Game } from './party.ts';

const RETCON = 'dist/server/cli/main.js';
const peer = (name: string) => fileURLToPath(new URL(`servers/${name}.js`, import.meta.url));

export const NAMES = [
  'retcon-sqlite',
  'retcon-redis',
  'retcon-postgres',
  'engine-sqlite',
  'colyseus',
  'boardgame.io',
  'rules-on-boardgame.io',
  'floor-sqlite',
  'floor-redis',
] as const;
export type Name = (typeof NAMES)[number];

export const RETCONS: Name[] = ['retcon-sqlite', 'retcon-redis', 'retcon-postgres'];

/** Those that can play every game. The other two are there to compare like with like. */
export const SERVERS = NAMES.filter((name) => name !== 'engine-sqlite' && name !== 'rules-on-boardgame.io');

export interface Contender {
  name: Name;
  program: string;
  flags?: string[];
  store?: 'sqlite' | 'redis' | 'postgres';
  isRetcon?: boolean;
  /** Makes a new table. */
  open: (url: string, game: Game) => Promise<Driver>;
}

export const CONTENDERS: Contender[] = [
  { name: 'retcon-sqlite', program: RETCON, store: 'sqlite', isRetcon: true, open: openRetcon },
  { name: 'retcon-redis', program: RETCON, store: 'redis', isRetcon: true, open: openRetcon },
  { name: 'retcon-postgres', program: RETCON, store: 'postgres', isRetcon: true, open: openRetcon },
  {
    name: 'engine-sqlite',
    program: RETCON,
    flags: ['--game', peer('engine-game')],
    store: 'sqlite',
    isRetcon: true,
    open: openEngine,
  },
  { name: 'colyseus', program: peer('colyseus'), open: openRoom },
  { name: 'boardgame.io', program: peer('boardgame'), open: openMatch },
  { name: 'rules-on-boardgame.io', program: peer('boardgame'), flags: ['--whole-game'], open: openMatch },
  { name: 'floor-sqlite', program: peer('floor'), store: 'sqlite', open: openFloor },
  { name: 'floor-redis', program: peer('floor'), store: 'redis', open: openFloor },
];
