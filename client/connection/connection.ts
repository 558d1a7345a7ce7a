import { nanoid } from 'nanoid';
import type { Mentions } from '../../shared/engine/messages/mentions.ts';
import type { Correction } from '../../shared/engine/model/corrections.ts';
import type { AnySignal } from '../../shared/engine/model/signal-rule.ts';
import type { HandDice } from '../../shared/engine/dice/entry-dice.ts';
import type { CorrectionPreview, SeatingView } from '../../shared/engine/model/view-types.ts';
import type { GameView, RollsPreview } from '../../shared/game/view/types.ts';
import { PASSING_CLOSE, PROTOCOL_VERSION } from '../../shared/engine/protocol/codes.ts';
import type { Command, FeedEntry, Preview, Signal } from '../../shared/game/protocol.ts';
import type { ServerMessage } from '../../shared/engine/protocol/messages.ts';
import { Delay } from './delay.ts';
import { Feed } from './feed.ts';
import { getLog } from './http.ts';
import { readLink, type Access } from './links.ts';
import { Outbox, refused, tooLarge, type Outcome, type RefusedReply } from './outbox.ts';
import { patched, reusing } from './patch.ts';
import { firstSnapshot, type Ending, type Snapshot } from './snapshot.ts';
import { Throttle } from './throttle.ts';
import { Transport, type WebSocketClass } from './transport.ts';

const TICK_MS = 1000;
/** Two types of signal at this pace stay within a seat's rate. */
const SIGNAL_MS = 70;
const OFFLINE = 'The table cannot be reached just now.';
const ENDED = 'The connection to this table has ended.';

export interface ConnectOptions {
  /** Needed where there is no global one, as in Node 20: pass the `ws` package's. */
  WebSocket?: WebSocketClass;
}

export interface SendOptions {
  dice?: HandDice;
  force?: boolean;
  /** That of an expired command, to send it again. */
  id?: string;
  /** Aborting it takes the command back, unless it has left already. */
  signal?: AbortSignal;
}

export interface PreviewOptions extends Pick<SendOptions, 'dice' | 'force'> {
  /** Asks as if it were the character's turn. */
  ahead?: boolean;
  /** For a correction: how many of the entries that it changes to leave out, to read on from there. */
  skip?: number;
}

export type PreviewOf<Asked> = Asked extends Correction ? CorrectionPreview : RollsPreview;
export type Previewed<Result = Preview> = { type: 'previewed'; id: string; result: Result } | RefusedReply;

export interface HeardSignal<Signalled = Signal> {
  /** A seat's id, or "gm". */
  from: string;
  signal: Signalled;
}

type Heard<View> = ServerMessage<SeatingView & View, FeedEntry, Preview>;

/** One viewer's live hold on a table. Its functions are bound, so they can be passed around. */
export class Connection<
  View = GameView,
  Sent extends Mentions = Command,
  Signalled extends AnySignal = Signal,
> {
  #snapshot: Snapshot<View>;
  #paging: Promise<void> | null = null;
  #delay: Delay | undefined;
  readonly #listeners = new Set<() => void>();
  readonly #signalListeners = new Set<(heard: HeardSignal<Signalled>) => void>();
  readonly #entryListeners = new Set<(news: readonly FeedEntry[] | 'welcome') => void>();
  readonly #previews = new Map<string, (answer: Previewed) => void>();
  readonly #feed = new Feed();
  readonly #transport: Transport;
  readonly #ticker: ReturnType<typeof setInterval>;
  readonly #outbox = new Outbox((request) => {
    const live = this.#snapshot.status === 'live';
    if (live) this.#transport.send(request);
    return live;
  });
  readonly #signals = new Throttle<Signalled>(SIGNAL_MS, (signal) => {
    if (this.#snapshot.status === 'live') this.#transport.send({ type: 'signal', signal });
  });

  constructor(access: Access, { WebSocket }: ConnectOptions = {}) {
    this.#snapshot = firstSnapshot(access);
    this.#transport = new Transport(access.base, WebSocket, {
      hello: () => {
        const { tableId, token } = this.#snapshot.access;
        return { type: 'hello', protocol: PROTOCOL_VERSION, tableId, token, signals: true };
      },
      heard: (message) => this.#receive(message as never),
      lost: (closeCode) => {
        const show = () => {
          this.#lose();
          if (closeCode === PASSING_CLOSE.damagedTable && !this.#snapshot.damaged)
            this.#publish({ damaged: true });
        };
        if (this.#delay && !this.#snapshot.ended) this.#delay.hold(show);
        else show();
      },
      ended: (why, reason) => this.#end({ why, reason }),
    });
    this.#ticker = setInterval(() => {
      this.#transport.checkPulse();
      this.#outbox.flush();
    }, TICK_MS);
  }

  getSnapshot = (): Snapshot<View> => this.#snapshot;

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** The first truthy thing that `find` makes of a snapshot. Rejects if the connection ends first. */
  until = <Found>(find: (snapshot: Snapshot<View>) => Found | false | null | undefined): Promise<Found> =>
    new Promise((resolve, reject) => {
      const check = () => {
        const found = find(this.#snapshot);
        const { ended } = this.#snapshot;
        if (found) resolve(found);
        else if (ended) reject(new Error(ended.reason || ENDED));
        if (found || ended) stop();
      };
      const stop = this.subscribe(check);
      check();
    });

  /** Never rejects. When it resolves to an ack, the snapshot already holds the entry's effects. */
  send = async (command: Sent, { id: sentAs, dice, force, signal }: SendOptions = {}): Promise<Outcome> => {
    const id = sentAs ?? nanoid();
    if (this.#snapshot.ended) return refused(id, 'unavailable', ENDED);
    // Or the last of a drag would be shown after the move that ends it.
    this.#signals.flush();
    const request = { type: 'command', id, command, dice, force } as const;
    const retry = { ...request, retry: true };
    signal?.addEventListener('abort', () => this.#outbox.withdraw(id));
    return tooLarge(retry) ?? this.#outbox.add(sentAs === undefined ? request : retry);
  };

  /** Never rejects, and does not wait for a lost connection: the answer would be out of date. */
  preview = <Asked extends Sent>(command: Asked, { dice, force, ahead, skip }: PreviewOptions = {}) =>
    new Promise<Previewed>((settle) => {
      const request = { type: 'preview', id: nanoid(), command, dice, force, ahead, skip } as const;
      const refusal =
        this.#snapshot.status === 'live' ? tooLarge(request) : refused(request.id, 'unavailable', OFFLINE);
      this.#previews.set(request.id, settle);
      if (refusal) this.#answerPreview(refusal);
      else this.#transport.send(request);
    }) as Promise<Previewed<PreviewOf<Asked>>>;

  /** Shows the others something that stays out of the log. Call it as often as you like. It may be lost. */
  signal = (signal: Signalled): void => this.#signals.add(signal);

  /** Hears the signals of every other socket, and gives a function that stops it. */
  onSignal = (listener: (heard: HeardSignal<Signalled>) => void): (() => void) => {
    this.#signalListeners.add(listener);
    return () => this.#signalListeners.delete(listener);
  };

  /**
   * Hears each entry that is added or changed, even one older than the snapshot's, and gives a function that stops it.
   * After a `welcome`, any entry may have changed or gone.
   */
  onEntries = (listener: (news: readonly FeedEntry[] | 'welcome') => void): (() => void) => {
    this.#entryListeners.add(listener);
    return () => this.#entryListeners.delete(listener);
  };

  /** Puts one page of earlier entries before those in the snapshot. Rejects with an `ApiError`. */
  loadOlder = (limit?: number): Promise<void> =>
    (this.#paging ??= this.#feed
      .extend(
        async (before) => (await getLog(this.#snapshot.access, { before, limit, count: 'story' })).entries,
      )
      .then(() => this.#publish({}))
      .finally(() => (this.#paging = null)));

  close = (): void => this.#end({ why: 'closed', reason: '' });

  #receive(message: Heard<View>): void {
    const { access } = this.#snapshot;
    // Whoever plays must see the table as it is.
    if (access.delay && !this.#delay && message.type === 'welcome' && message.you.role === 'spectator') {
      this.#delay = new Delay(access.delay, () => this.#transport.send({ type: 'ping' }));
      this.#publish({ access: { ...access, shown: this.#delay } });
      void this.#delay.open({ ...access, shown: undefined }, message.entries, (moment) =>
        this.#hear({ ...message, ...moment } as typeof message),
      );
    }
    const show = () => this.#hear(message);
    if (!this.#delay || 'id' in message) show();
    else if (message.type === 'pong') this.#delay.hearPong();
    else if (message.type === 'welcome' || message.type === 'update') this.#delay.holdNews(message.seq, show);
    else this.#delay.hold(show);
  }

  #hear(message: Heard<View>): void {
    const { access, presence, state, you } = this.#snapshot;
    switch (message.type) {
      case 'welcome':
        this.#feed.replace(message.entries, message.seq);
        this.#publish({
          status: 'live',
          damaged: false,
          you: reusing(you, message.you),
          seq: message.seq,
          state: reusing(state, message.state),
        });
        this.#outbox.flush();
        for (const listener of this.#entryListeners) listener('welcome');
        break;
      case 'update':
        this.#feed.add(message.entries);
        this.#publish({ seq: message.seq, state: state && patched(state, message.patch) });
        for (const listener of this.#entryListeners) listener(message.entries);
        break;
      case 'presence':
        this.#publish({
          presence: reusing(presence, { seats: message.seats, spectators: message.spectators }),
        });
        break;
      case 'ack':
        this.#outbox.answer(message);
        if (message.token === undefined) break;
        this.#publish({ access: { ...access, token: message.token } });
        // Leave first, or the server's closing of the old token's socket would end the connection.
        this.#transport.reopen();
        break;
      case 'refused':
        this.#outbox.answer(message);
        this.#answerPreview(message);
        break;
      case 'previewed':
        this.#answerPreview(message);
        break;
      case 'signal':
        for (const listener of this.#signalListeners)
          listener({ from: message.from, signal: message.signal as Signalled });
        break;
      case 'pong':
        break;
    }
  }

  #answerPreview(answer: Previewed): void {
    if (answer.id === null) return;
    this.#previews.get(answer.id)?.(answer);
    this.#previews.delete(answer.id);
  }

  #lose(): void {
    this.#outbox.unsend();
    for (const id of this.#previews.keys()) this.#answerPreview(refused(id, 'unavailable', OFFLINE));
    if (this.#snapshot.status === 'live') this.#publish({ status: 'behind' });
  }

  #end(ended: Ending): void {
    if (this.#snapshot.ended) return;
    this.#publish({ status: 'ended', ended });
    clearInterval(this.#ticker);
    this.#transport.close();
    this.#delay?.close();
    this.#lose();
    this.#outbox.refuseAll(ENDED);
  }

  #publish(changes: Partial<Snapshot<View>>): void {
    const { entries, hasOlder } = this.#feed;
    this.#snapshot = { ...this.#snapshot, ...changes, entries, hasOlder };
    for (const listener of this.#listeners) listener();
  }
}

/**
 * Joins a table by its link, and stays joined until `close`. An invite's holder calls `takeSeat` first.
 * For another game than Retcon's, give the types of its view, its `CommandOf` and its signals.
 */
export const connect = <
  View = GameView,
  Sent extends Mentions = Command,
  Signalled extends AnySignal = Signal,
>(
  link: string | Access,
  options?: ConnectOptions,
) => new Connection<View, Sent, Signalled>(typeof link === 'string' ? readLink(link) : link, options);
