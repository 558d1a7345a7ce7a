import type { FeedEntry } from '../../shared/game/protocol.ts';
import { reusing } from './patch.ts';

/** How many new entries are kept, over those that the reader paged in, before the oldest are let go. */
export const ENTRIES_KEPT = 1000;

function merge(held: readonly FeedEntry[], news: readonly FeedEntry[]): readonly FeedEntry[] {
  if (!news.length) return held;
  const bySeq = new Map(held.map((entry) => [entry.seq, entry]));
  for (const entry of news) if (entry.rev > (bySeq.get(entry.seq)?.rev ?? 0)) bySeq.set(entry.seq, entry);
  return [...bySeq.values()].sort((a, b) => a.seq - b.seq);
}

/** An unbroken run of the entries that a viewer may see, ending at the latest. */
export class Feed {
  entries: readonly FeedEntry[] = [];
  /** The run holds every entry from this seq on. */
  #from = 1;
  #capacity = ENTRIES_KEPT;
  /** The page on its way, and what corrections did meanwhile to entries before the run. */
  #awaited: { corrected: FeedEntry[] } | null = null;

  get hasOlder(): boolean {
    return this.#from > 1;
  }

  replace(entries: FeedEntry[], seq: number): void {
    const held = new Map(this.entries.map((entry) => [entry.seq, entry]));
    this.entries = entries.map((entry) => reusing(held.get(entry.seq), entry));
    this.#capacity = ENTRIES_KEPT;
    this.#restartAt(entries[0]?.seq ?? seq + 1);
  }

  add(news: FeedEntry[]): void {
    // A corrected entry from before the run would leave a gap between the two.
    const inRun = (entry: FeedEntry) => entry.seq >= this.#from;
    this.#awaited?.corrected.push(...news.filter((entry) => !inRun(entry)));
    this.entries = merge(this.entries, news.filter(inRun));

    const oldestKept = this.entries.at(-this.#capacity);
    if (!oldestKept || oldestKept === this.entries[0]) return;
    this.entries = this.entries.slice(-this.#capacity);
    this.#restartAt(oldestKept.seq);
  }

  async extend(readBefore: (seq: number) => Promise<FeedEntry[]>): Promise<void> {
    if (!this.hasOlder) return;
    const awaited = { corrected: [] as FeedEntry[] };
    this.#capacity = Math.max(this.#capacity, this.entries.length + ENTRIES_KEPT);
    this.#awaited = awaited;
    const page = await readBefore(this.#from).catch((error: unknown) => {
      this.#awaited = null;
      throw error;
    });
    // After a welcome the page may not adjoin the run, or may hold what this viewer no longer sees.
    if (this.#awaited !== awaited) return this.extend(readBefore);

    this.#capacity += page.length;
    this.#restartAt(page[0]?.seq ?? 1);
    this.add([...page, ...awaited.corrected]);
  }

  #restartAt(seq: number): void {
    this.#from = seq;
    this.#awaited = null;
  }
}
