import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import {
  ApiError,
  connect,
  getLog,
  getTableInfo,
  readLink,
  type Access,
  type Connection,
} from '../../client/connection/index.ts';
import { Backlog } from './backlog.ts';
import { Channel } from './channel.ts';
import { loadProgress, lockProgress, type Progress } from './progress-file.ts';
import { Webhook } from './webhook.ts';

/** How much of the story so far a first run posts. */
const FIRST_ENTRIES = 20;
const REREAD_MS = 2000;

const WRONG_LINKS = { gm: "the GM's link", player: "a player's link", invite: 'an invite' };

export interface RelayOptions {
  link: string;
  webhook: string;
  /** The folder for its progress. */
  data: string;
  from?: number;
  talk: boolean;
  log: (line: string) => void;
  /** Stops it, once any request that is under way has been answered and noted. */
  signal: AbortSignal;
}

async function firstProgress(access: Access, from: number | undefined): Promise<Progress> {
  from ??= (await getLog(access, { limit: FIRST_ENTRIES, count: 'story' })).entries[0]?.seq ?? 1;
  return { format: 1, from, posts: {} };
}

/** Posts a table's story until it is stopped. It rejects if the link or the webhook stops working. */
export async function runRelay(options: RelayOptions): Promise<void> {
  const { log, signal } = options;
  // A delayed connection opens on the past, and the relay would take its newest posts for mistakes.
  const { delay, ...access } = readLink(options.link);
  if (delay) log("The relay ignores the link's delay, and posts at once.");
  const webhook = new Webhook(options.webhook);
  const { name, role } = await getTableInfo(access);
  // G7: a secret that never reaches this process cannot be posted by it.
  if (role !== 'spectator')
    throw new Error(
      `That is ${WRONG_LINKS[role]}. The relay takes only the spectator link, so that it can post no secret. The GM finds it under Invite.`,
    );
  await webhook.check();

  const path = join(options.data, `relay-${access.tableId}-${webhook.name}.json`);
  const unlock = await lockProgress(path);
  const table = connect(access, { WebSocket });
  signal.addEventListener('abort', table.close);
  try {
    const progress = (await loadProgress(path)) ?? (await firstProgress(access, options.from));
    log(`Relaying ${name} to Discord. What has been posted is noted in ${path}`);
    const channel = new Channel(webhook, path, progress, log);
    await keepUp(table, webhook, channel, options);
  } finally {
    table.close();
    await unlock();
  }
}

async function keepUp(
  table: Connection,
  webhook: Webhook,
  channel: Channel,
  { talk, log, signal }: RelayOptions,
) {
  const backlog = new Backlog(table, channel, talk);
  const pause = (ms: number) => sleep(ms, undefined, { signal }).catch(() => undefined);
  let wasAway = false;

  while (!signal.aborted) {
    const snapshot = table.getSnapshot();
    const news = () => table.until((now) => now !== snapshot).catch(() => undefined);
    if (snapshot.ended) throw new Error(snapshot.ended.reason || 'The table has closed this link.');
    const isAway = snapshot.status === 'behind';
    if (isAway !== wasAway) log(isAway ? 'The table cannot be reached. Trying again.' : 'The table is back.');
    wasAway = isAway;

    // While the table is away, what is waiting here may be withdrawn there.
    if (snapshot.status !== 'live') await news();
    else if (webhook.waitMs > 0) await pause(Math.min(webhook.waitMs, REREAD_MS));
    else if (backlog.isStale)
      await backlog.reread().catch((error: unknown) => {
        if (!(error instanceof ApiError)) throw error;
        log(`The story could not be read. ${error.message}`);
        return pause(REREAD_MS);
      });
    else {
      const next = backlog.next();
      await (next ? channel.step(...next) : news());
    }
  }
}
