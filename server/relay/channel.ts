import { createHash } from 'node:crypto';
import { LIMITS } from '../../shared/limits.ts';
import { saveProgress, type Progress } from './progress-file.ts';
import type { Result, Webhook } from './webhook.ts';

/** An entry's seq, or the message that says whose turn it is. */
export type Key = number | 'turn';

const digestOf = (content: string) => createHash('sha256').update(content).digest('base64url').slice(0, 12);

const nameOf = (key: Key | string) => (key === 'turn' ? 'the turn' : `#${key}`);

/** What the relay has posted, and the requests that change it. */
export class Channel {
  readonly #webhook: Webhook;
  readonly #path: string;
  readonly #progress: Progress;
  readonly #log: (line: string) => void;
  /** The entries that cannot be mended until a post has opened their archived thread. */
  readonly waiting = new Set<number>();

  constructor(webhook: Webhook, path: string, progress: Progress, log: (line: string) => void) {
    this.#webhook = webhook;
    this.#path = path;
    this.#progress = progress;
    this.#log = log;
    if (progress.sending)
      log(`The relay was killed while it posted ${nameOf(progress.sending)}, which may show twice.`);
  }

  get from(): number {
    return this.#progress.from;
  }

  get seqs(): number[] {
    return Object.keys(this.#progress.posts).map(Number).filter(Number.isInteger);
  }

  has = (key: Key) => key in this.#progress.posts;

  shows = (key: Key, messages: string[]) => this.#firstWrong(key, messages) === undefined;

  /** A table that is restored from a backup can be shorter than it was. */
  startBy(seq: number): Promise<void> {
    this.#progress.from = Math.min(this.from, seq);
    return this.#save();
  }

  /** Makes one request towards showing these messages: a post, an edit or a deletion. */
  async step(key: Key, messages: string[]): Promise<void> {
    const index = this.#firstWrong(key, messages);
    if (index === undefined) return;
    const posts = this.#progress.posts[key] ?? [];
    const [old, content] = [posts[index], messages[index]];

    let result: Result = { status: 'done' };
    if (old?.id)
      result = await (content ? this.#webhook.edit(old.id, content) : this.#webhook.delete(old.id));
    else if (!old && content) result = await this.#post(key, content);

    if (result.status === 'refused' && result.isArchived && old && key !== 'turn') {
      this.#log(`The thread is archived, so ${nameOf(key)} is mended after the next post.`);
      this.waiting.add(key);
      return;
    }
    if (result.status === 'done' && !old) this.waiting.clear();
    if (result.status === 'unanswered')
      this.#log(
        `Discord did not answer about ${nameOf(key)}. Trying again${old ? '' : ', so it may show twice'}.`,
      );
    if (result.status === 'refused')
      this.#log(`Could not ${old ? 'mend' : 'post'} ${nameOf(key)}: ${result.why}.`);
    if (result.status === 'done' || result.status === 'refused') {
      const id = old?.id ?? (result.status === 'done' ? result.id : undefined);
      posts.splice(index, 1, ...(content ? [{ id, digest: digestOf(content) }] : []));
      if (posts.length > 0) this.#progress.posts[key] = posts;
      else delete this.#progress.posts[key];
      if (key !== 'turn' && !old) this.#forgetBefore(key - LIMITS.overallReach);
    }
    await this.#save();
  }

  /** A webhook cannot list its messages or refuse a repeat, so after a kill there is no telling whether this one landed. */
  async #post(key: Key, content: string): Promise<Result> {
    await saveProgress(this.#path, { ...this.#progress, sending: String(key) });
    return this.#webhook.post(content).catch(async (error: unknown) => {
      await this.#save();
      throw error;
    });
  }

  #firstWrong(key: Key, messages: string[]): number | undefined {
    const posts = this.#progress.posts[key] ?? [];
    const index = messages.findIndex((content, at) => posts[at]?.digest !== digestOf(content));
    if (index >= 0) return index;
    return posts.length > messages.length ? messages.length : undefined;
  }

  /** No correction reaches further back. */
  #forgetBefore(seq: number): void {
    if (seq <= this.from) return;
    for (const old of this.seqs) if (old < seq) delete this.#progress.posts[old];
    this.#progress.from = seq;
  }

  #save = () => saveProgress(this.#path, { ...this.#progress, sending: undefined });
}
