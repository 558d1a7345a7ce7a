import { setTimeout as sleep } from 'node:timers/promises';
import type { AnySignal } from '../../shared/engine/model/signal-rule.ts';
import type { Table } from '../../shared/engine/model/table.ts';
import { signalsOf } from '../../shared/engine/protocol/signals.ts';
import { LIMITS } from '../../shared/limits.ts';
import {
  CLIENT_GONE,
  DamagedTable,
  LINKS_REPLACED,
  toRequestError,
  RESTARTING,
  STORE_AWAY,
  TABLE_DELETED,
  UNKNOWN_LINK,
  type RequestError,
} from '../access/request-errors.ts';
import type { Node } from './node.ts';
import type { News } from '../stores/store.ts';
import { TimeSlicer } from '../tables/time-slicer.ts';
import { openLog } from '../tables/log-access.ts';
import type { Member } from './audience.ts';
import { commit } from './commit.ts';
import { announce, readNodeMessage, type NodeMessage } from './node-messages.ts';
import type { QueuedCommand, ErrorReply } from './queued-command.ts';
import { Presence } from './presence.ts';
import { Queue } from './queue.ts';
import { Readers } from './readers.ts';
import { Replica } from './replica.ts';
import { Room } from './room.ts';
import { indexForSearch } from './search-index.ts';

const BACK_OFF_MS = { perLoss: 5, most: 200 };

/** A command may have landed, so only a table that is gone can refuse it for good. */
const refusalOnClosing = (why: RequestError): ErrorReply =>
  why === UNKNOWN_LINK ? why : { code: 'unavailable', message: why.message };

/** Someone who waits for the table's newest state. */
interface Asker {
  resolve(table: Table): void;
  reject(why: RequestError): void;
}

/**
 * A table in memory. Everything that moves it or needs it still goes through one loop, `#work`, a job at a
 * time: that is what keeps one append in flight (G3), and every socket's updates in order.
 */
export class LiveTable {
  readonly replica: Replica;
  readonly readers: Readers;
  /** Why it has closed, once it has. It never opens again. */
  closed: RequestError | undefined;
  readonly #presence: Presence;
  readonly #room: Room;
  readonly #queue = new Queue();
  readonly #news: Extract<News, { type: 'entries' }>[] = [];
  readonly #askers: Asker[] = [];
  #mustCheck = false;
  #isWelcoming = false;
  #isIndexed = false;
  #backOffMs = 0;
  /** Set while another node decides a slow correction, for which this one's commands wait. */
  #heldUntil: number | undefined;
  #checkAt = 0;
  #usedAt = performance.now();
  #working: Promise<void> | undefined;
  #unsubscribe: (() => void) | undefined;

  constructor(
    private readonly node: Node,
    readonly id: string,
    readonly secret: string,
  ) {
    this.#presence = new Presence((note) => announce(node.store, id, note));
    this.#room = new Room(node.store.rules, this.#presence);
    this.replica = new Replica(node, id, secret, this.#room);
    this.readers = new Readers(node.store, id, () => {
      // A download may finish while the server stops.
      if (this.closed && this.closed !== RESTARTING) throw this.closed;
      return this.replica.table;
    });
  }

  /** The table with all that any node had acknowledged when this was called (G3). */
  current(): Promise<Table> {
    this.#usedAt = performance.now();
    if (this.closed) return Promise.reject(this.closed);
    if (!this.replica.mayBeBehind) return Promise.resolve(this.replica.table);
    this.#check();
    return new Promise((resolve, reject) => this.#askers.push({ resolve, reject }));
  }

  submit(queued: QueuedCommand): void {
    this.#queue.add(queued);
    if (this.closed) this.#queue.refuseAll(refusalOnClosing(this.closed));
    else this.#wake();
  }

  /** Throws the reason, if they may not come in. */
  enter(member: Member): void {
    if (this.closed) throw this.closed;
    this.#room.enter(member);
    if (member.viewer.role === 'spectator') void this.#welcomeSpectators();
    else this.#wake();
  }

  leave(member: Member): void {
    this.#room.leave(member);
  }

  /** It waits for nothing, and never goes near the log. */
  signal(origin: Member, signal: AnySignal): void {
    const sent = { claims: origin.claims, seq: this.replica.table.seq, signal };
    if (!this.closed && this.#room.signal(sent, origin))
      announce(this.node.store, this.id, { type: 'signal', ...sent });
  }

  /** The node's one timer calls this a few times a second. */
  tick(now: number): void {
    this.#queue.expire(now, this.#heldUntil !== undefined || this.replica.isFollowingCorrection);
    if (this.#heldUntil !== undefined && now > this.#heldUntil) this.#hold(0);
    this.#room.tick(now);
    if (this.#room.isEmpty && this.readers.isIdle) {
      if (!this.#working && now - this.#usedAt > LIMITS.idleTableSeconds * 1000) this.close(RESTARTING);
      return;
    }
    this.#usedAt = now;
    if (now < this.#checkAt) return;
    this.#checkAt = now + LIMITS.headCheckSeconds * 1000;
    if (!this.#isIndexed && !this.#room.isEmpty) {
      this.#isIndexed = true;
      indexForSearch(this.node, this.id, () => (this.closed ? undefined : this.replica.table));
    }
    // G4: when the last message is the one that was lost, no gap ever shows.
    if (this.replica.mayBeBehind || this.#room.owesWelcome) this.#check();
  }

  /** Resolves once the commands that it has taken are answered. A slow correction is left to be sent again. */
  async settled(): Promise<void> {
    const until = performance.now() + LIMITS.commandSeconds * 1000;
    while (!this.#queue.isEmpty && performance.now() < until) await sleep(10);
  }

  /** Those who are at the table may be told more than those who only ask for it. */
  close(why: RequestError, toMembers = why === UNKNOWN_LINK ? TABLE_DELETED : why): void {
    if (this.closed) return;
    this.closed = why;
    this.#queue.refuseAll(refusalOnClosing(why));
    for (const asker of this.#askers.splice(0)) asker.reject(why);
    const wasEmpty = this.#room.isEmpty;
    this.#room.close(toMembers);
    if (!wasEmpty) this.#presence.report(performance.now());
    this.#unsubscribe?.();
  }

  #hear(news: News): void {
    if (news.type === 'deleted') this.close(UNKNOWN_LINK);
    else if (news.type === 'secret-changed') this.close(UNKNOWN_LINK, LINKS_REPLACED);
    else if (news.type === 'note') this.#note(readNodeMessage(news.json));
    else if (news.type === 'entries' && this.#news.length < LIMITS.newsHeld) {
      this.#news.push(news);
      this.#wake();
    } else this.#check();
  }

  #note(note: NodeMessage | undefined): void {
    if (note?.type === 'back-off')
      this.#backOffMs = Math.min(note.losses * BACK_OFF_MS.perLoss, BACK_OFF_MS.most);
    else if (note?.type === 'hold') this.#hold(Math.min(note.ms, LIMITS.holdSeconds * 1000));
    else if (note?.type === 'signal') {
      // A newer node may know signals that this one cannot judge.
      const { data: signal } = signalsOf(this.node.store.rules).schema.safeParse(note.signal);
      if (signal) this.#room.signal({ ...note, signal });
    } else if (note) this.#presence.hear(note);
  }

  #hold(ms: number): void {
    this.#heldUntil = ms > 0 ? performance.now() + ms : undefined;
    this.#wake();
  }

  #check(): void {
    this.#mustCheck = true;
    this.#wake();
  }

  #wake(): void {
    // After the caller's turn, so that commands which arrive together share a commit.
    this.#working ??= Promise.resolve().then(() => this.#work());
  }

  get #mayCommit(): boolean {
    return !this.#queue.isEmpty && this.#heldUntil === undefined;
  }

  get #hasWork(): boolean {
    return this.#mayCommit || this.#news.length > 0 || this.#mustCheck || this.#room.owesSeats;
  }

  async #work(): Promise<void> {
    this.replica.slicer.restart();
    while (!this.closed && this.#hasWork) {
      try {
        if (this.#backOffMs > 0) await this.#backOff();
        if (this.#news.length > 0) await this.#foldNews();
        if (this.#mustCheck) await this.#catchUp();
        const outcomes = this.#mayCommit
          ? await commit(this.node, this.replica, this.#queue.nextBatch())
          : [];
        // Before the answers, since an ack follows the update or welcome that holds its entry.
        if (this.#room.owesSeats) await this.#room.welcomeSeats(this.replica.log);
        for (const [queued, outcome] of outcomes) queued.answer(outcome);
        this.#queue.dropAnswered();
        void this.#welcomeSpectators();
      } catch (error) {
        this.#fail(error);
        break;
      } finally {
        this.#room.dismissRevoked();
      }
    }
    this.#working = undefined;
  }

  /** Beside the loop and not in it, and only while one of them is left to want it. */
  async #welcomeSpectators(): Promise<void> {
    if (this.#isWelcoming || !this.#room.owesSpectators) return;
    this.#isWelcoming = true;
    const slicer = new TimeSlicer(() => {
      if (!this.#room.owesSpectators) throw CLIENT_GONE;
    });
    try {
      await this.#room.welcomeSpectators(openLog(this.node.store, this.id, slicer));
    } catch (error) {
      const why = toRequestError(error, this.node.log, this.id);
      // The next check of the head tries again.
      if (why === STORE_AWAY) return;
      if (why !== CLIENT_GONE) this.#fail(why);
    } finally {
      this.#isWelcoming = false;
    }
    void this.#welcomeSpectators();
  }

  async #backOff(): Promise<void> {
    const pause = this.#backOffMs;
    this.#backOffMs = 0;
    if (!this.#queue.isEmpty) await sleep(pause);
  }

  async #foldNews(): Promise<void> {
    for (const { after, entries } of this.#news.splice(0)) {
      if (!(await this.replica.hear(after, entries))) this.#mustCheck = true;
    }
  }

  async #catchUp(): Promise<void> {
    // G4: listen first, or an entry made between the read and the subscription would be missed.
    if (!this.#unsubscribe) {
      this.#unsubscribe = await this.node.store.subscribe(this.id, this.secret, (news) => this.#hear(news));
      // Closing found nothing to stop, if it came during that wait.
      if (this.closed) {
        this.#unsubscribe();
        return;
      }
      announce(this.node.store, this.id, { type: 'roll-call' });
    }
    this.#mustCheck = false;
    // One who asks later may know of an entry that this look at the head is too early for.
    const waiting = this.#askers.length;
    await this.replica.catchUp();
    for (const asker of this.#askers.splice(0, waiting)) asker.resolve(this.replica.table);
  }

  #fail(error: unknown): void {
    const { log } = this.node;
    const why = toRequestError(error, log, this.id);
    // Whoever asked goes on to salvage the table, which logs the damage once for them all.
    if (why instanceof DamagedTable && this.#askers.length === 0)
      log.error({ tableId: this.id }, why.message);
    if (why !== STORE_AWAY) {
      this.close(why);
      return;
    }
    // The sockets stay. All that waits fails now, or each batch would sit through a time-out of its own.
    log.debug({ err: error, tableId: this.id }, 'the store is away');
    this.#queue.refuseAll(why);
    for (const asker of this.#askers.splice(0)) asker.reject(why);
  }
}
