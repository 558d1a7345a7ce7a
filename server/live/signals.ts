import type { RuleSet } from '../../shared/engine/model/rule-set.ts';
import type { AnySignal } from '../../shared/engine/model/signal-rule.ts';
import type { Table } from '../../shared/engine/model/table.ts';
import { maySignal, viewSignal } from '../../shared/engine/protocol/signals.ts';
import { isCurrent, viewerOf, type TokenClaims } from '../access/tokens.ts';
import type { Member } from './audience.ts';
import { frameOf } from './frame.ts';

/** A signal, with who sent it and the last entry that their node held. */
export interface SentSignal {
  claims: TokenClaims;
  seq: number;
  signal: AnySignal;
}

/** After a write to the spectators, the next waits this long for each hundred of them, and for each 4 KiB of it. */
const CROWD_PAUSE = { ms: 25, spectators: 100, bytes: 4096 };

/** The sockets at one table on this node that have asked for signals. */
export class Signals {
  readonly #seated = new Set<Member>();
  readonly #spectators = new Set<Member>();
  /** The latest of each type from each sender, which the spectators have yet to get. */
  readonly #waiting = new Map<string, SentSignal>();
  #quietUntil = 0;

  constructor(private readonly rules: RuleSet) {}

  add(member: Member): void {
    if (member.wantsSignals)
      (member.viewer.role === 'spectator' ? this.#spectators : this.#seated).add(member);
  }

  remove(member: Member): void {
    this.#seated.delete(member);
    this.#spectators.delete(member);
  }

  /** Shows a signal to all but the socket that it came from. False if it is dropped. */
  pass(table: Table, sent: SentSignal, origin?: Member): boolean {
    const judged = this.#judge(table, sent);
    if (!judged) return false;
    const { whole, shown, onlyTo } = judged;
    for (const member of this.#seated) {
      const { link } = member.claims;
      const frame = link === 'gm' ? whole : onlyTo === undefined || onlyTo === link ? shown : undefined;
      if (frame && member !== origin) member.offer(frame);
    }
    // G7: a secret one must not even take the place of one that waits.
    if (shown && onlyTo === undefined && this.#spectators.size > 0) {
      this.#waiting.set(`${sent.claims.link} ${sent.signal.type}`, sent);
      this.tellSpectators(table, performance.now());
    }
    return true;
  }

  /** G9: the larger the crowd, the less often it is told, so that signals take a fixed share of a node's time. */
  tellSpectators(table: Table, now: number): void {
    if (this.#waiting.size === 0 || now < this.#quietUntil) return;
    // Judged again, since someone may have been hidden while it waited.
    const frames = Buffer.concat(
      [...this.#waiting.values()].flatMap((sent) => this.#judge(table, sent)?.shown ?? []),
    );
    this.#waiting.clear();
    if (frames.length === 0) return;
    for (const member of this.#spectators) member.offer(frames);
    const { ms, spectators, bytes } = CROWD_PAUSE;
    this.#quietUntil =
      now + ms * Math.floor(this.#spectators.size / spectators) * Math.ceil(frames.length / bytes);
  }

  #judge(table: Table, { claims, seq, signal }: SentSignal) {
    const sender = viewerOf(claims);
    // G7, G8: a node that lags has yet to hear who was hidden, or whose link was reset.
    if (!sender || seq > table.seq || !isCurrent(table, claims)) return undefined;
    if (!maySignal(this.rules, table, sender, signal)) return undefined;
    const framed = (signal: AnySignal) => frameOf({ type: 'signal', from: claims.link, signal });
    const whole = framed(signal);
    const view = viewSignal(this.rules, table, sender, signal);
    return {
      whole,
      shown: view && (view.signal === signal ? whole : framed(view.signal)),
      onlyTo: view?.onlyTo,
    };
  }
}
