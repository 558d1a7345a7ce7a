import { setImmediate as nextTurn } from 'node:timers/promises';
import { StoreUnavailable } from '../store.ts';
import { type Address, type Client, nameOf } from './address.ts';
import { checkMaster } from './checks.ts';
import type { Deadlines } from '../deadlines.ts';
import { parseInfo, replicaOffsets } from './info.ts';
import type { Replicas } from './replication.ts';
import { WRITE_NOTHING } from './scripts.ts';

/** A command can sit behind two waits before its own, and all three must fit in the deadline. */
const WAIT_MS = 600;

export interface MasterSocketOptions {
  deadlines: Deadlines;
  /** Unset where no player is told of an entry on this Redis's word. */
  replicas: Replicas | undefined;
  spareKey: () => string | undefined;
  /** The socket is of no more use. */
  onLost: (cause: unknown) => void;
}

/**
 * One socket to one master. G1: a reply is held back until the replicas have all that the master had when it
 * answered. That goes for reads too, or a retry or another node would tell of an entry that a failover can lose.
 */
export class MasterSocket {
  #nextCheck: Promise<void> | undefined;
  #nextWait: Promise<void> | undefined;
  #lastWait = Promise.resolve();

  constructor(
    readonly address: Address,
    readonly client: Client,
    private readonly options: MasterSocketOptions,
  ) {
    client.on('error', options.onLost);
  }

  async send<Reply>(args: string[]): Promise<Reply> {
    const [, reply] = await Promise.all([
      (this.#nextCheck ??= this.#checkReplication()),
      this.client.sendCommand<Reply>(args),
    ]);
    return reply;
  }

  /** One `INFO` follows all of a turn's commands, in the same write, so with no replica it costs no round trip. */
  async #checkReplication(): Promise<void> {
    const { deadlines, replicas, onLost } = this.options;
    await nextTurn();
    this.#nextCheck = undefined;
    let info;
    try {
      info = parseInfo(await deadlines.watch(this.client.sendCommand<string>(['INFO', 'replication'])));
      checkMaster(info, this.address);
    } catch (error) {
      // Silence too: the machine may be gone, which TCP takes many minutes to notice.
      onLost(error);
      throw error;
    }
    if (!replicas) return;
    const offsets = replicaOffsets(info);
    replicas.count(offsets.length);
    const upToDate = offsets.filter((offset) => offset >= Number(info.master_repl_offset));
    if (upToDate.length < replicas.wanted) await (this.#nextWait ??= this.#wait(replicas));
  }

  /** `WAIT` holds up the socket, so there is one at a time, for all who came while the last one ran. */
  #wait(replicas: Replicas): Promise<void> {
    const wait = this.#lastWait.then(async () => {
      this.#nextWait = undefined;
      const { wanted } = replicas;
      // It covers only this socket's writes and what came before them, so a read needs a write to follow it.
      const key = this.options.spareKey();
      const [, confirmed] = await Promise.all([
        key && this.client.sendCommand(['EVAL', WRITE_NOTHING.lua, '1', key]),
        this.client.sendCommand<number>(['WAIT', `${wanted}`, `${WAIT_MS}`]),
      ]);
      if (confirmed >= wanted) return;
      throw new StoreUnavailable(
        `A replica of Redis at ${nameOf(this.address)} is not confirming writes. ` +
          'Play waits until it catches up or is detached.',
      );
    });
    this.#lastWait = wait.catch(() => undefined);
    return wait;
  }
}
