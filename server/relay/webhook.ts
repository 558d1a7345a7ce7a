import { z } from 'zod';

const TIMEOUT_MS = 15_000;
const LONGEST_RETRY_MS = 60_000;
const SUPPRESS_EMBEDS = 1 << 2;
const ARCHIVED = 50083;

/** Discord's error codes that concern one message only. */
const OF_ONE_MESSAGE: Record<number, string> = {
  10008: 'it has been deleted from the channel',
  50035: 'its text is not valid',
  [ARCHIVED]: 'its thread is archived',
  200000: "the Discord server's AutoMod blocks it",
  240000: 'Discord takes it for a harmful link',
};

const GONE =
  "Discord does not know this webhook. It may have been deleted: copy a URL from the channel's settings.";

const OF_THE_WEBHOOK: Record<number, string> = {
  10003: "Discord does not know this channel or thread. Check the webhook's thread_id.",
  10015: GONE,
  50027: GONE,
  220001: "This webhook is a forum's. Add ?thread_id= and the id of one of its posts to the URL.",
};

const answer = z
  .object({ id: z.string(), code: z.number(), message: z.string(), retry_after: z.number() })
  .partial()
  .catch({});

export type Result =
  | { status: 'done'; id?: string }
  /** Discord will not take this request, but may take others. A post opens a thread that `isArchived`. */
  | { status: 'refused'; why: string; isArchived: boolean }
  /** Ask again once `waitMs` has passed. If it is `unanswered`, it may have been carried out. */
  | { status: 'limited' | 'unanswered' };

/** No error here quotes the URL, which is a password. */
function readWebhook(text: string): { url: URL; id: string; token: string } {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const [, id, token] = /\/webhooks\/(\w+)\/([\w.-]+)\/?$/.exec(url?.pathname ?? '') ?? [];
  const isLocal = url?.protocol === 'http:' && ['127.0.0.1', 'localhost', '[::1]'].includes(url.hostname);
  if (!url || !id || !token || url.username || !(url.protocol === 'https:' || isLocal))
    throw new Error('A webhook looks like https://discord.com/api/webhooks/ID/TOKEN.');
  // With no version in its path, Discord answers as an old one did, with retry_after in milliseconds.
  if (/(^|\.)discord(app)?\.com$/.test(url.hostname)) url.pathname = `/api/v10/webhooks/${id}/${token}`;
  return { url, id, token };
}

/** One channel's webhook. It makes one attempt at each request, and says how long to wait before the next. */
export class Webhook {
  /** Tells it from other webhooks and threads, and holds no secret. */
  readonly name: string;
  readonly #url: URL;
  readonly #token: string;
  #readyAt = 0;
  #failures = 0;

  constructor(text: string) {
    const { url, id, token } = readWebhook(text.trim());
    const thread = url.searchParams.get('thread_id');
    if (thread !== null && !/^\d+$/.test(thread)) throw new Error("A webhook's thread_id is a number.");
    url.search = thread ? `thread_id=${thread}` : '';
    this.name = thread ? `${id}-${thread}` : id;
    this.#url = url;
    this.#token = token;
  }

  get waitMs(): number {
    return Math.max(0, this.#readyAt - performance.now());
  }

  /** Throws if the webhook has been deleted. Anything else is left for the first post to find. */
  async check(): Promise<void> {
    await this.#request('GET').catch((error: unknown) => {
      if ((error as Error).message === GONE) throw error;
    });
  }

  post = (content: string) => this.#request('POST', undefined, content);
  edit = (id: string, content: string) => this.#request('PATCH', id, content);
  delete = (id: string) => this.#request('DELETE', id);

  async #request(method: string, messageId?: string, content?: string): Promise<Result> {
    const url = new URL(this.#url);
    if (messageId) url.pathname = url.pathname.replace(/\/?$/, `/messages/${messageId}`);
    // Only then does Discord say whether it kept the message, and under which id.
    if (method === 'POST') url.searchParams.set('wait', 'true');
    const response = await fetch(url, {
      method,
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...(content !== undefined && {
        headers: { 'content-type': 'application/json' },
        // An edit needs allowed_mentions too, since Discord reads its mentions afresh.
        body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
      }),
    }).catch(() => undefined);
    if (!response || response.status >= 500) return this.#backOff('unanswered');

    const { status, ok, headers } = response;
    const { id, code = 0, message = '', retry_after } = answer.parse(await response.json().catch(() => null));
    const seconds = (header: string) => Number(headers.get(header)) || 0;
    if (headers.get('x-ratelimit-remaining') === '0') this.#wait(1000 * seconds('x-ratelimit-reset-after'));
    if (status === 429) {
      const asked = retry_after ?? seconds('retry-after');
      this.#wait(1000 * asked);
      return asked > 0 ? { status: 'limited' } : this.#backOff('limited');
    }
    this.#failures = 0;
    if (ok) return { status: 'done', id };
    const why = OF_ONE_MESSAGE[code];
    if (why) return { status: 'refused', why, isArchived: code === ARCHIVED };
    const said = message.replaceAll(this.#token, '…');
    throw new Error(
      OF_THE_WEBHOOK[code] ?? (status === 401 ? GONE : `The webhook answered ${status}. ${said}`),
    );
  }

  #backOff(status: 'limited' | 'unanswered'): Result {
    this.#wait(Math.min(LONGEST_RETRY_MS, 500 * 2 ** this.#failures++));
    return { status };
  }

  #wait(ms: number): void {
    this.#readyAt = Math.max(this.#readyAt, performance.now() + ms);
  }
}
