import { getLog, type Connection, type FeedEntry } from '../../client/connection/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Channel, Key } from './channel.ts';
import { isWorthPosting, messagesFor, turnMessages } from './wording.ts';

/** Where the channel differs from the story. A new entry and a correction are both only that. */
export class Backlog {
  /** Any entry may have changed, so nothing is to be posted until `reread` is done. */
  isStale = true;
  /** Each entry as it now stands, or null if spectators can no longer see it. */
  readonly #due = new Map<number, FeedEntry | null>();
  readonly #table: Connection;
  readonly #channel: Channel;
  readonly #withTalk: boolean;

  constructor(table: Connection, channel: Channel, withTalk: boolean) {
    this.#table = table;
    this.#channel = channel;
    this.#withTalk = withTalk;
    table.onEntries((news) => {
      if (news === 'welcome') this.isStale = true;
      else for (const entry of news) if (entry.seq >= channel.from) this.#due.set(entry.seq, entry);
    });
  }

  /** Reads the log as it stood at the socket's last update. What the socket brings meanwhile is newer, and wins. */
  async reread(): Promise<void> {
    const { access, seq: at } = this.#table.getSnapshot();
    this.isStale = false;
    this.#due.clear();
    try {
      await this.#channel.startBy(at + 1);
      const read = new Map<number, FeedEntry | null>(this.#channel.seqs.map((seq) => [seq, null]));
      for (let after = this.#channel.from - 1; after < at;) {
        const { entries, damage } = await getLog(access, { after, at, limit: LIMITS.entriesPerPage });
        if (damage) throw new Error(damage.message);
        for (const entry of entries) read.set(entry.seq, entry);
        after = entries.at(-1)?.seq ?? at;
      }
      for (const [seq, entry] of read)
        if (!this.#due.has(seq) && !this.#channel.shows(seq, this.#messagesFor(entry)))
          this.#due.set(seq, entry);
    } catch (error) {
      this.isStale = true;
      throw error;
    }
  }

  /** The oldest entry that the channel has wrong, and last of all the turn. */
  next(): [Key, string[]] | undefined {
    for (const [seq, entry] of [...this.#due].sort(([one], [other]) => one - other)) {
      if (this.#channel.waiting.has(seq)) continue;
      const messages = this.#messagesFor(entry);
      if (!this.#channel.shows(seq, messages)) return [seq, messages];
      this.#due.delete(seq);
    }
    const { state } = this.#table.getSnapshot();
    const turn = state ? turnMessages(state) : [];
    if (this.#channel.shows('turn', turn)) return undefined;
    // An edit would notify no one, and stay far up the channel. So the old one goes, and a new one is posted.
    return ['turn', this.#channel.has('turn') ? [] : turn];
  }

  #messagesFor(entry: FeedEntry | null): string[] {
    if (!entry) return [];
    const isShown = this.#channel.has(entry.seq) || isWorthPosting(entry, this.#withTalk);
    return isShown ? messagesFor(entry) : [];
  }
}
