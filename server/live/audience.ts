import type { RuleSet } from '../../shared/engine/model/rule-set.ts';
import type { SeatingView } from '../../shared/engine/model/view-types.ts';
import { LIMITS } from '../../shared/limits.ts';
import { bodyOf, type Step } from '../../shared/engine/log/fold.ts';
import type { Table, Viewer } from '../../shared/engine/model/table.ts';
import { viewEntry } from '../../shared/engine/views/feed.ts';
import { isOpenToAll } from '../../shared/engine/views/narrate.ts';
import { viewNotes } from '../../shared/engine/views/notes.ts';
import { privySeats } from '../../shared/engine/views/privy.ts';
import { joined, viewHalves, type Halves } from '../../shared/engine/views/table.ts';
import { patchBetween, type PatchOperation } from '../../shared/engine/views/patch.ts';
import { feedNews } from '../../shared/engine/views/update.ts';
import { sameJson } from '../../shared/json.ts';
import type { RequestError } from '../access/request-errors.ts';
import type { TokenClaims } from '../access/tokens.ts';
import { frameOf } from './frame.ts';

/** A socket at a table. */
export interface Member {
  readonly claims: TokenClaims;
  readonly viewer: Viewer;
  readonly wantsSignals: boolean;
  write(frame: Buffer): void;
  /** Writes, unless the socket is backed up. */
  offer(frame: Buffer): void;
  /** This step revoked their token. They are dismissed once the answers that they are owed are out. */
  revokedBy(step: Step): void;
  dismiss(why: RequestError): void;
}

/** A correction that revises very many events is told by a new welcome, which is made in turns (G9). */
function isTooLongFor(rules: RuleSet, viewer: Viewer, { changes, table }: Step): boolean {
  const events = changes.reduce((sum, { after }) => sum + bodyOf(after).events.length, 0);
  // G7: one that they can see nothing of must pass unnoticed.
  return (
    events > LIMITS.eventsPerUpdate &&
    changes.some(({ after }) => viewEntry({ rules, now: table, viewer }, after))
  );
}

function updateFor(
  rules: RuleSet,
  viewer: Viewer,
  step: Step,
  patch: PatchOperation[],
): Buffer | 'welcome' | undefined {
  const entries = isTooLongFor(rules, viewer, step) ? 'welcome' : feedNews(rules, step, viewer);
  if (entries === 'welcome') return entries;
  if (entries.length + patch.length === 0) return undefined;
  return frameOf({ type: 'update', seq: step.entry.seq, patch, entries });
}

const notesPatch = (before: Table['notes'], after: Table['notes'], viewer: Viewer) =>
  patchBetween({ notes: viewNotes(before, viewer) }, { notes: viewNotes(after, viewer) });

interface SentUpdate {
  patch: PatchOperation[];
  update: ReturnType<typeof updateFor>;
  privy: Set<string>;
}

/** G7: the members who see the same state, but for each seat's notes. A step is viewed, patched and framed once for them all. */
export class Audience {
  readonly members = new Set<Member>();
  /** While it is set, it collects the updates that a welcome in the making will lack. One that no update can follow unsets it. */
  missed: Buffer[] | undefined;
  #seen: Halves | undefined;
  #notes: Table['notes'] = {};

  constructor(
    private readonly rules: RuleSet,
    private readonly viewer: Viewer,
  ) {}

  viewOf(table: Table, viewer = this.viewer): SeatingView {
    this.#seen = viewHalves(this.rules, table, this.viewer);
    this.#notes = table.notes;
    return joined(this.#seen, viewNotes(table.notes, viewer));
  }

  /**
   * Those whom an update cannot bring up to date are handed to `unwelcome`.
   * If the step hides nothing from anyone, what another audience was `told` of it serves this one too.
   */
  tell(step: Step, unwelcome: (member: Member) => void, told?: SentUpdate): SentUpdate | undefined {
    if ((this.members.size === 0 && !this.missed) || !this.#seen) return undefined;
    const before = this.#seen;
    const after = (this.#seen = viewHalves(this.rules, step.table, this.viewer));
    const shared = patchBetween(before.game, after.game);
    if (before.seating !== after.seating) shared.push(...patchBetween(before.seating, after.seating));
    const notesBefore = this.#notes;
    this.#notes = step.table.notes;
    const changesNotes = notesBefore !== step.table.notes;
    const patchFor = (viewer: Viewer) =>
      changesNotes ? [...shared, ...notesPatch(notesBefore, step.table.notes, viewer)] : shared;
    const patch = patchFor(this.viewer);
    const isSame = told && isOpenToAll(this.rules, step.table, step.entry) && sameJson(patch, told.patch);
    const common = isSame ? told.update : updateFor(this.rules, this.viewer, step, patch);
    if (common === 'welcome') this.missed = undefined;
    else if (common) this.missed?.push(common);
    const privy =
      told?.privy ?? privySeats([{ entry: step.entry }, ...step.changes.map(({ after }) => after)]);
    for (const member of this.members) {
      const { viewer } = member;
      // Mostly no one is, and then a crowd's viewers need not be read at all.
      const isPrivy =
        (changesNotes || privy.size > 0) &&
        viewer.role === 'player' &&
        (changesNotes || privy.has(viewer.seatId));
      const update = isPrivy ? updateFor(this.rules, viewer, step, patchFor(viewer)) : common;
      if (update === 'welcome') {
        this.members.delete(member);
        unwelcome(member);
      } else if (update) member.write(update);
    }
    return { patch, update: common, privy };
  }
}
