import type { Step } from '../../shared/engine/log/fold.ts';
import type { Work } from '../../shared/engine/log/work.ts';
import type { RuleSet } from '../../shared/engine/model/rule-set.ts';
import { GM, newTable, SPECTATOR, type Table, type Viewer } from '../../shared/engine/model/table.ts';
import { LIMITS } from '../../shared/limits.ts';
import { isCurrent } from '../access/tokens.ts';
import { overLimit, UNKNOWN_LINK, type RequestError } from '../access/request-errors.ts';
import { hasSameLinks } from '../tables/link-record.ts';
import type { LogAccess } from '../tables/log-access.ts';
import { Audience, type Member } from './audience.ts';
import { frameOf } from './frame.ts';
import type { Presence } from './presence.ts';
import type { Follower } from './replica.ts';
import { Signals, type SentSignal } from './signals.ts';
import { welcomeFrame } from './welcome.ts';

/** The sockets at one table on this node, and what each has been told. */
export class Room implements Follower {
  readonly #gm: Audience;
  readonly #party: Audience;
  readonly #signals: Signals;
  /** They get no update until a welcome has given them something to apply it to. */
  readonly #unwelcomed = { seats: new Set<Member>(), spectators: new Set<Member>() };
  readonly #unwelcome = (member: Member) => {
    this.#signals.remove(member);
    this.#queueOf(member).add(member);
  };
  readonly #revoked = new Set<Member>();
  /** By link, for the table as it is now, so that a crowd arriving together shares one. */
  readonly #welcomes = new Map<string, Buffer>();
  /** Who is online, as last told. */
  #online: Buffer | undefined;
  #table: Table;

  constructor(
    rules: RuleSet,
    private readonly presence: Presence,
  ) {
    this.#gm = new Audience(rules, GM);
    this.#party = new Audience(rules, SPECTATOR);
    this.#signals = new Signals(rules);
    this.#table = newTable(rules);
  }

  get isEmpty(): boolean {
    return this.presence.sockets === 0;
  }

  get owesWelcome(): boolean {
    return this.owesSeats || this.owesSpectators;
  }

  get owesSeats(): boolean {
    return this.#unwelcomed.seats.size > 0;
  }

  get owesSpectators(): boolean {
    return this.#unwelcomed.spectators.size > 0;
  }

  /** Throws the reason, if they may not come in. */
  enter(member: Member): void {
    const { link } = member.claims;
    if (!isCurrent(this.#table, member.claims)) throw UNKNOWN_LINK;
    const limit = link === 'spectator' ? LIMITS.spectatorsPerTable : LIMITS.socketsPerSeat;
    if (this.presence.socketsOf(link) >= limit) throw overLimit(`This link is open ${limit} times already.`);
    this.#unwelcome(member);
    this.presence.count(link, 1);
  }

  leave(member: Member): void {
    this.#signals.remove(member);
    if (this.#audienceOf(member).members.delete(member) || this.#queueOf(member).delete(member))
      this.presence.count(member.claims.link, -1);
  }

  *step(step: Step): Work {
    const before = this.#table;
    this.#moveTo(step.table);
    const told = this.#party.tell(step, this.#unwelcome);
    yield;
    // The GM may be sent the party's frame, and never the other way round (G7).
    this.#gm.tell(step, this.#unwelcome, told);
    if (hasSameLinks(before, step.table)) return;
    for (const member of this.#shutOut()) member.revokedBy(step);
  }

  reload(table: Table): void {
    this.#moveTo(table);
    for (const { members } of [this.#gm, this.#party]) {
      members.forEach(this.#unwelcome);
      members.clear();
    }
    this.#party.missed = undefined;
    this.#shutOut();
  }

  /** The table must stand still meanwhile: that is what gives a joiner each entry exactly once. */
  async welcomeSeats(log: LogAccess): Promise<void> {
    const { seats } = this.#unwelcomed;
    // Of those here now, or a stream of arrivals would hold up play.
    for (const member of [...seats]) {
      if (seats.has(member))
        this.#admit(member, [await this.#welcomeFor(log, member.claims.link, member.viewer)]);
    }
  }

  /** Play goes on meanwhile, so that it never waits for a spectator. They get what they missed behind their welcome. */
  async welcomeSpectators(log: LogAccess): Promise<void> {
    const arrivals = [...this.#unwelcomed.spectators];
    const missed = (this.#party.missed = []);
    try {
      const welcome = await this.#welcomeFor(log, 'spectator', SPECTATOR);
      if (this.#party.missed === missed)
        for (const member of arrivals) this.#admit(member, [welcome, ...missed]);
    } finally {
      this.#party.missed = undefined;
    }
  }

  /** False if it is dropped. */
  signal(sent: SentSignal, origin?: Member): boolean {
    return this.#signals.pass(this.#table, sent, origin);
  }

  tick(now: number): void {
    this.#signals.tellSpectators(this.#table, now);
    if (this.#welcomes.size > 0) this.#welcomes.clear();
    const news = this.presence.news(now);
    if (!news) return;
    const frame = (this.#online = frameOf({ type: 'presence', ...news }));
    for (const { members } of [this.#gm, this.#party]) for (const member of members) member.write(frame);
  }

  dismissRevoked(): void {
    for (const member of this.#revoked) {
      this.#revoked.delete(member);
      member.dismiss(UNKNOWN_LINK);
    }
  }

  close(why: RequestError): void {
    this.dismissRevoked();
    for (const member of this.#everyone()) {
      this.leave(member);
      member.dismiss(why);
    }
  }

  async #welcomeFor(log: LogAccess, link: string, viewer: Viewer): Promise<Buffer> {
    const table = this.#table;
    const state = this.#audienceOf({ viewer }).viewOf(table, viewer);
    const frame = this.#welcomes.get(link) ?? (await welcomeFrame(log, viewer, table, state));
    if (table === this.#table) this.#welcomes.set(link, frame);
    return frame;
  }

  #admit(member: Member, frames: Buffer[]): void {
    if (!this.#queueOf(member).delete(member)) return;
    this.#audienceOf(member).members.add(member);
    this.#signals.add(member);
    for (const frame of frames) member.write(frame);
    if (this.#online) member.write(this.#online);
  }

  #moveTo(table: Table): void {
    this.#table = table;
    if (this.#welcomes.size > 0) this.#welcomes.clear();
  }

  /** G8: those whose token no longer fits hear nothing from here on. */
  #shutOut(): Member[] {
    const revoked = this.#everyone().filter(({ claims }) => !isCurrent(this.#table, claims));
    for (const member of revoked) {
      this.leave(member);
      this.#revoked.add(member);
    }
    return revoked;
  }

  #everyone(): Member[] {
    const { seats, spectators } = this.#unwelcomed;
    return [...this.#gm.members, ...this.#party.members, ...seats, ...spectators];
  }

  #queueOf({ viewer }: Member): Set<Member> {
    return viewer.role === 'spectator' ? this.#unwelcomed.spectators : this.#unwelcomed.seats;
  }

  #audienceOf({ viewer }: Pick<Member, 'viewer'>): Audience {
    return viewer.role === 'gm' ? this.#gm : this.#party;
  }
}
