import type { Screens } from '../../table/index.ts';

/** Every topic's screens for players and spectators. A topic's folder is found by itself. */
export const PLAYER_SCREENS = Object.values(
  import.meta.glob<Screens>('../../game/*/player.tsx', { eager: true, import: 'screens' }),
);
