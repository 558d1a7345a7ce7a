import { LIMITS } from '../../shared/limits.ts';
import { FINAL_CLOSE } from '../../shared/engine/protocol/codes.ts';
import { TOO_MANY } from '../access/rates.ts';
import { viewerOf } from '../access/tokens.ts';
import { RequestError, toRequestError, RESTARTING } from '../access/request-errors.ts';
import { frameOf } from '../live/frame.ts';
import { admissionOf, type Tables } from '../live/open-tables.ts';
import type { Node } from '../live/node.ts';
import { ClientSession } from './client-session.ts';
import { noHello, parseHello, parseMessage } from './parse.ts';
import type { FrameWriter } from './frame-writer.ts';

const PONG = frameOf({ type: 'pong' });
const NEEDS_SEAT = new RequestError(
  403,
  'forbidden',
  'This is an invite: take a seat first.',
  FINAL_CLOSE.needsSeat,
);

let opened = 0;

/** One socket, from its first frame to its close. */
export class Connection {
  readonly #number = opened++;
  #session: ClientSession | undefined;
  /** What came in behind the hello, while its token is being checked. */
  #early: Buffer[] | undefined;
  #age = 0;
  #silence = 0;

  constructor(
    private readonly node: Node,
    private readonly tables: Tables,
    private readonly writer: FrameWriter,
    private readonly address: string,
  ) {}

  receive(frame: Buffer): void {
    if (!this.heard()) return;
    if (this.#session) this.#serve(this.#session, frame);
    else if (this.#early) this.#early.push(frame);
    else void this.#greet(frame);
  }

  /** Call for any frame, a control frame too. False if the socket is not to be served any more. */
  heard(): boolean {
    this.#silence = 0;
    if (this.writer.isOpen && !this.node.rates.take('frames', this.#number)) this.close(TOO_MANY.frames);
    return this.writer.isOpen;
  }

  /** Call once a second. Beats are counted, not time, so that a pause of this process is blamed on no one. */
  beat(): void {
    const { socket } = this.writer;
    if (!this.writer.isOpen || this.writer.dropIfSlow()) return;
    // One that awaits many replies is not read, so its pings go unheard. Neither end must take that for a lost line.
    if (this.#session && socket.isPaused) {
      this.#silence = 0;
      this.writer.write(PONG);
    }
    const isSending = this.writer.mayStillBeSending();
    if (++this.#age > LIMITS.helloSeconds && !this.#session && !this.#early)
      this.close(noHello(`No hello came within ${LIMITS.helloSeconds} seconds.`));
    else if (++this.#silence > LIMITS.silenceSeconds && !isSending) socket.terminate();
    else if (this.#silence % LIMITS.pingSeconds === 0) socket.ping();
  }

  close({ closeCode, message }: RequestError): void {
    this.writer.close(closeCode, message);
  }

  closed(): void {
    this.#session?.live.leave(this.#session);
  }

  async #greet(hello: Buffer): Promise<void> {
    const { node, writer } = this;
    const early: Buffer[] = (this.#early = []);
    writer.socket.pause();
    try {
      const { tableId, token, signals = false } = parseHello(hello);
      const { live, claims } = admissionOf(await this.tables.access(tableId, token, this.address));
      const viewer = viewerOf(claims);
      if (!viewer) throw NEEDS_SEAT;
      // It may have closed meanwhile, and would then never leave.
      if (!writer.isOpen) return;
      if (viewer.role === 'spectator') writer.joinCrowd(live);
      const session = new ClientSession(node, writer, live, claims, viewer, signals);
      live.enter(session);
      this.#session = session;
      this.#early = undefined;
      writer.socket.resume();
      for (const frame of early) this.#serve(session, frame);
    } catch (error) {
      this.close(toRequestError(error, node.log));
    }
  }

  #serve(session: ClientSession, frame: Buffer): void {
    const message = parseMessage(this.node.store.rules, frame);
    switch (message.type) {
      case 'command':
      case 'preview':
        if (this.tables.stopping) this.writer.refuse(message.id, RESTARTING);
        else session.ask(message);
        break;
      case 'signal':
        session.signal(message.signal);
        break;
      case 'ping':
        this.writer.write(PONG);
        break;
      case 'hello':
        this.#refuse(null, 'This socket has said hello already. Open another for another table.');
        break;
      case 'malformed':
        this.#refuse(message.id, message.problem);
    }
  }

  #refuse(id: string | null, message: string): void {
    this.writer.refuse(id, { code: 'invalid', message });
    if (!this.node.rates.take('badFrames', this.address)) this.close(TOO_MANY.badFrames);
  }
}
