import type { Chronicle } from '../../shared/history/chronicle.ts';
import type { Step } from '../../shared/history/standing.ts';
import { LIMITS } from '../../shared/protocol/limits.ts';
import { NEW_TABLE, type Table } from '../../shared/table/table.ts';
import { viewPage } from '../../shared/views/feed.ts';
import { isCurrent } from '../access/tokens.ts';
import { overLimit, UNKNOWN_LINK, type Failure } from '../failures.ts';
import { Audience, type Member } from './audience.ts';
import { frameOf } from './frame.ts';
import type { Presence } from './presence.ts';
import type { Follower } from './replica.ts';

/** The sockets at one table on this node, and what each has been told. */
export class Room implements Follower {
  readonly #gm = new Audience({ role: 'gm' });
  readonly #party = new Audience({ role: 'spectator' });
  /** They get no update until a welcome has given them something to apply it to. */
  readonly #unwelcomed = new Set<Member>();
  readonly #revoked = new Set<Member>();
  /** By link, for the table as it is now, so that a crowd arriving together shares one. */
  readonly #welcomes = new Map<string, Buffer>();
  /** Who is online, as last told. */
  #online: Buffer | undefined;
  #table = NEW_TABLE;

  constructor(private readonly presence: Presence) {}

  get isEmpty(): boolean {
    return this.presence.sockets === 0;
  }

  get owesWelcome(): boolean {
    return this.#unwelcomed.size > 0;
  }

  /** Throws the reason, if they may not come in. */
  enter(member: Member): void {
    const { link } = member.pass;
    if (!isCurrent(this.#table, member.pass)) throw UNKNOWN_LINK;
    const limit = link === 'spectator' ? LIMITS.spectatorsPerTable : LIMITS.socketsPerSeat;
    if (this.presence.socketsOf(link) >= limit) throw overLimit(`This link is open ${limit} times already.`);
    this.#unwelcomed.add(member);
    this.presence.count(link, 1);
  }

  leave(member: Member): void {
    if (this.#audienceOf(member).members.delete(member) || this.#unwelcomed.delete(member))
      this.presence.count(member.pass.link, -1);
  }

  step(step: Step): void {
    const { generations, seats } = this.#table;
    this.#moveTo(step.table);
    // The GM may be sent the party's frame, and never the other way round (G7).
    this.#gm.tell(step, this.#unwelcomed, this.#party.tell(step, this.#unwelcomed));
    if (generations === step.table.generations && seats === step.table.seats) return;
    for (const member of this.#shutOut()) member.revokedBy(step);
  }

  reload(table: Table): void {
    this.#moveTo(table);
    for (const { members } of [this.#gm, this.#party]) {
      for (const member of members) this.#unwelcomed.add(member);
      members.clear();
    }
    this.#shutOut();
  }

  /** The table must stand still meanwhile: that is what gives a joiner each entry exactly once. */
  async welcome(chronicle: Chronicle): Promise<void> {
    const table = this.#table;
    // Of those here now, or a stream of arrivals would hold up play.
    for (const member of [...this.#unwelcomed]) {
      const { viewer, pass } = member;
      const audience = this.#audienceOf(member);
      let frame = this.#welcomes.get(pass.link);
      if (!frame) {
        const entries = await viewPage(chronicle, table.seq, viewer, { limit: LIMITS.entriesPerWelcome });
        frame = frameOf({
          type: 'welcome',
          you: viewer,
          seq: table.seq,
          state: audience.viewOf(table),
          entries,
        });
        this.#welcomes.set(pass.link, frame);
      }
      if (!this.#unwelcomed.delete(member)) continue;
      audience.members.add(member);
      member.write(frame);
      if (this.#online) member.write(this.#online);
    }
  }

  tick(now: number): void {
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

  close(why: Failure): void {
    this.dismissRevoked();
    for (const member of this.#everyone()) {
      this.leave(member);
      member.dismiss(why);
    }
  }

  #moveTo(table: Table): void {
    this.#table = table;
    if (this.#welcomes.size > 0) this.#welcomes.clear();
  }

  /** G8: those whose token no longer fits hear nothing from here on. */
  #shutOut(): Member[] {
    const revoked = this.#everyone().filter(({ pass }) => !isCurrent(this.#table, pass));
    for (const member of revoked) {
      this.leave(member);
      this.#revoked.add(member);
    }
    return revoked;
  }

  #everyone(): Member[] {
    return [...this.#gm.members, ...this.#party.members, ...this.#unwelcomed];
  }

  #audienceOf({ viewer }: Member): Audience {
    return viewer.role === 'gm' ? this.#gm : this.#party;
  }
}
