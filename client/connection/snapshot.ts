import type { Viewer } from '../../shared/engine/model/table.ts';
import type { SeatingView } from '../../shared/engine/model/view-types.ts';
import type { FeedEntry } from '../../shared/game/protocol.ts';
import type { GameView } from '../../shared/game/view/types.ts';
import type { Access } from './links.ts';
import type { FinalClose } from './transport.ts';

/** `behind` still holds the table as it was last seen, and is reconnecting. */
export type Status = 'connecting' | 'live' | 'behind' | 'ended';

export interface Ending {
  /** `closed` is the caller's own doing. */
  why: FinalClose | 'closed';
  /** The server's words. */
  reason: string;
}

export interface Presence {
  /** The ids of the seats that are online, with "gm" for the GM. */
  seats: string[];
  spectators: number;
}

/** All that a connection knows. It is never changed in place, and parts that did not change stay the same objects. */
export interface Snapshot<View = GameView> {
  /** Its token changes when the GM resets their own link. */
  access: Access;
  status: Status;
  ended: Ending | null;
  /** The server cannot read the table's log. It may yet be restored, so the connection keeps trying. */
  damaged: boolean;
  /** Null, like `state`, until the first welcome. */
  you: Viewer | null;
  seq: number;
  state: (SeatingView & View) | null;
  /** The latest entries, oldest first, with none missing between them. */
  entries: readonly FeedEntry[];
  /** Whether `loadOlder` may find more. */
  hasOlder: boolean;
  presence: Presence;
}

export const firstSnapshot = <View>(access: Access): Snapshot<View> => ({
  access,
  status: 'connecting',
  ended: null,
  damaged: false,
  you: null,
  seq: 0,
  state: null,
  entries: [],
  hasOlder: false,
  presence: { seats: [], spectators: 0 },
});
