import type { CharacterView, Point } from '../../../../shared/game/client.ts';
import type { emblemOf } from '../../../features/pictures/emblems.ts';
import type { OwnLook } from '../../../table/index.ts';

/** All that is drawn of a token. It is plain data, so that one which has not changed is not drawn again. */
export interface TokenLook
  extends Pick<CharacterView, 'id' | 'name' | 'portrait' | 'size' | 'side'>, OwnLook {
  at: Point;
  emblem: ReturnType<typeof emblemOf>;
  conditions?: string[];
  fallen?: 'down' | 'dead';
  /** A rider is drawn this many feet from the middle of the mount, and goes with it when either is dragged. */
  seat?: Point & { mountId: string };
  hidden?: boolean;
  acting?: boolean;
  pressed?: boolean;
  /** Lit up. Those that are also movable are dragged together. */
  selected?: boolean;
  movable?: boolean;
}

/** Where a press or a drag begins. */
export interface Press {
  at: Point;
  token?: TokenLook;
  shiftKey: boolean;
  /** Pixels to the foot. */
  scale: number;
}

/** What a drag does, whether by a pointer or by the arrow keys. It ends in `drop` or `cancel`. */
export interface Drag {
  move: (at: Point) => void;
  /** At a press of Space. */
  bend?: () => void;
  drop: (keys: { altKey: boolean }) => void;
  cancel: () => void;
}

/** Tokens that are being dragged. */
export interface Carry {
  /** The one that was taken hold of. */
  token: TokenLook;
  via: Point[];
  to: Point;
  /** Where each would land, by id. */
  places: Record<string, Point>;
}
