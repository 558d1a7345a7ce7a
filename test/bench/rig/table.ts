import type { WebSocket } from 'ws';
import { night } from '../night.ts';
import { type Game, type Move, NAMES, SEATS, senderOf } from '../party.ts';
import { type Driver, PATIENCE_MS } from '../drivers/driver.ts';

interface Flight {
  move: Move;
  sentAt: number;
  lastDeliveryAt: number;
  updatesDue: number;
  ackDue: boolean;
  resolve: (latency: number) => void;
  reject: (error: Error) => void;
}

/**
 * Plays one table, a command at a time.
 * Any refusal, lost socket, or missing or extra delivery fails it for good.
 */
export class Table {
  /** In updates, to all sockets. */
  bytes = 0;
  readonly #driver: Driver;
  readonly #sockets: WebSocket[] = [];
  readonly #seats = new Map<number, WebSocket>();
  #played = 0;
  readonly #moves: Iterator<Move, never>;
  #exhausted: number | undefined;
  #flight: Flight | undefined;
  #failure: Error | undefined;
  readonly #watchdog = setTimeout(() => {
    if (this.#flight) this.#fail(`No answer, with ${this.#flight.updatesDue} updates still due.`);
  }, PATIENCE_MS).unref();

  constructor(driver: Driver, game: Game) {
    this.#driver = driver;
    if (game === 'night') this.#moves = night(driver.sight, { onMap: true });
    else this.#moves = game === 'casts' ? this.#casts('cast', NAMES.length) : this.#casts('enhance', SEATS);
  }

  async join(seat?: number): Promise<void> {
    const socket = await this.#driver.join(seat);
    this.#sockets.push(socket);
    if (seat !== undefined) this.#seats.set(seat, socket);
    let updates = this.#played;
    socket.on('close', (code) => this.#fail(`A socket closed with ${code}.`));
    socket.on('message', (frame: Buffer) => {
      const kind = this.#driver.classify(frame, socket);
      if (kind === 'chatter') return;
      const flight = this.#flight;
      if (!flight) return this.#fail(`Nothing was asked, yet this came: ${frame.toString()}`);
      if (kind === 'ack' && flight.ackDue) flight.ackDue = false;
      else if (kind === 'update' && ++updates === this.#played) this.#delivered(flight, frame, seat);
      else return this.#fail(`Unexpected: ${frame.toString()}`);

      if (flight.updatesDue > 0 || flight.ackDue) return;
      this.#flight = undefined;
      flight.resolve(flight.lastDeliveryAt - flight.sentAt);
    });
  }

  /** Resolves with the milliseconds from sending to the last socket's update. */
  play(): Promise<number> {
    return new Promise((resolve, reject) => {
      this.check();
      const move = this.#moves.next().value;
      const frame = this.#driver.encode(move);
      this.#exhausted = undefined;
      this.#played++;
      this.#watchdog.refresh();
      const due = { updatesDue: this.#sockets.length, ackDue: this.#driver.acks ?? false };
      this.#flight = { move, sentAt: performance.now(), lastDeliveryAt: 0, resolve, reject, ...due };
      this.#seats.get(senderOf(move))?.send(frame);
    });
  }

  check(): void {
    if (this.#failure) throw this.#failure;
  }

  leave(): void {
    for (const socket of this.#sockets) socket.close();
  }

  /** The characters cast in turn, and the GM rests whoever is exhausted. */
  *#casts(type: Move['type'], casters: number): Generator<Move, never> {
    for (let casts = 0; ; casts++) {
      yield { type, character: casts % casters };
      if (this.#exhausted !== undefined) yield { type: 'rest', character: this.#exhausted };
    }
  }

  #delivered(flight: Flight, frame: Buffer, seat: number | undefined) {
    this.bytes += frame.length;
    if (--flight.updatesDue === 0) flight.lastDeliveryAt = performance.now();
    const { move } = flight;
    if ((move.type !== 'cast' && move.type !== 'enhance') || seat !== senderOf(move)) return;
    if (!frame.includes('Resilience')) this.#fail(`A cast rolled no Resilience: ${frame.toString()}`);
    if (frame.includes('exhausted')) this.#exhausted = move.character;
  }

  #fail(why: string) {
    this.#failure ??= new Error(why);
    this.#flight?.reject(this.#failure);
  }
}
