import { accountOf, type Step } from '../../shared/history/standing.ts';
import { sameJson } from '../../shared/json.ts';
import type { PatchOperation } from '../../shared/protocol/messages.ts';
import type { Table, Viewer } from '../../shared/table/table.ts';
import { viewEntry } from '../../shared/views/feed.ts';
import { viewTable, type Viewed } from '../../shared/views/table.ts';
import { isOpenToAll } from '../../shared/views/telling.ts';
import type { TableView } from '../../shared/views/types.ts';
import { feedNews, patchBetween, privySeats } from '../../shared/views/update.ts';
import type { Failure } from '../failures.ts';
import type { Pass } from '../access/tokens.ts';
import { frameOf } from './frame.ts';

/** A socket at a table. */
export interface Member {
  readonly pass: Pass;
  readonly viewer: Viewer;
  write(frame: Buffer): void;
  /** This step revoked their token. They are dismissed once the answers that they are owed are out. */
  revokedBy(step: Step): void;
  dismiss(why: Failure): void;
}

/** A correction that revises more events than this is told by a new welcome, which is made in turns (G9). */
const EVENTS_PER_UPDATE = 2000;

function isTooLongFor(viewer: Viewer, { changes }: Step): boolean {
  const events = changes.reduce((sum, { after }) => sum + accountOf(after).events.length, 0);
  // G7: one that they can see nothing of must pass unnoticed.
  return events > EVENTS_PER_UPDATE && changes.some(({ after }) => viewEntry(after, viewer));
}

function updateFor(viewer: Viewer, step: Step, patch: PatchOperation[]): Buffer | 'welcome' | undefined {
  const entries = isTooLongFor(viewer, step) ? 'welcome' : feedNews(step, viewer);
  if (entries === 'welcome') return entries;
  if (entries.length + patch.length === 0) return undefined;
  return frameOf({ type: 'update', seq: step.entry.seq, patch, entries });
}

interface Told {
  patch: PatchOperation[];
  update: ReturnType<typeof updateFor>;
}

/** G7: the members who see the same state. A step is viewed, patched and framed once for them all. */
export class Audience {
  readonly members = new Set<Member>();
  /** While it is set, it collects the updates that a welcome in the making will lack. One that no update can follow unsets it. */
  missed: Buffer[] | undefined;
  #seen: Viewed | undefined;

  constructor(private readonly viewer: Viewer) {}

  viewOf(table: Table): TableView {
    if (this.#seen?.table !== table) this.#seen = { table, view: viewTable(table, this.viewer, this.#seen) };
    return this.#seen.view;
  }

  /**
   * Those whom an update cannot bring up to date are handed to `unwelcome`.
   * If the step hides nothing from anyone, what another audience was `told` of it serves this one too.
   */
  tell(step: Step, unwelcome: (member: Member) => void, told?: Told): Told | undefined {
    if ((this.members.size === 0 && !this.missed) || !this.#seen) return undefined;
    const patch = patchBetween(this.#seen.view, this.viewOf(step.table));
    const isSame = told && isOpenToAll(step.entry) && sameJson(patch, told.patch);
    const common = isSame ? told.update : updateFor(this.viewer, step, patch);
    if (common === 'welcome') this.missed = undefined;
    else if (common) this.missed?.push(common);
    const privy = privySeats(step);
    for (const member of this.members) {
      const { viewer } = member;
      const isPrivy = viewer.role === 'player' && privy.includes(viewer.seatId);
      const update = isPrivy ? updateFor(viewer, step, patch) : common;
      if (update === 'welcome') {
        this.members.delete(member);
        unwelcome(member);
      } else if (update) member.write(update);
    }
    return { patch, update: common };
  }
}
