import { Chance } from '../support/chance.ts';
import { checkClients, checkCommands } from './check.ts';
import { type Deck, mute } from './faults.ts';
import { Counts, Ledger } from './ledger.ts';
import { gatherParty, type Party } from './party.ts';
import { buildSite, type Site, type StoreName } from './site.ts';
import { until, within } from './wait.ts';

/** The least that a run does. It also goes on until every kind of fault and of correction has happened. */
export const SHORT = { tables: 2, faults: 10, commands: 800 };
export const FULL = { tables: 6, faults: 200, commands: 20_000 };

const CORRECTIONS = ['Undo', 'Redo', 'Amend', 'Reroll'];
/** Several times the wait between a node's looks at the head. */
const CONVERGE_SECONDS = 15;

export type Plan = typeof SHORT & {
  store: StoreName;
  /** Fixes the faults and each client's choices. Dice and timing are real, so no two runs are the same. */
  seed: string;
  /** The folder whose dist/ the nodes run, if not this project's. */
  project?: string;
};

export class ChaosRun {
  readonly ledger = new Ledger();
  /** Only those that were seen to take effect. */
  readonly faults = new Counts();
  /** What corrections did to earlier entries, by the log. */
  readonly changes = new Counts();
  /** Commands that were in the log already when they were sent again. */
  repeats = 0;
  readonly problems: string[] = [];
  readonly #parties: Party[] = [];
  readonly #over = new AbortController();

  constructor(private readonly plan: Plan) {}

  async run(): Promise<this> {
    const { store, tables, project } = this.plan;
    const site = await buildSite(store, this.#chance('routes'), this.ledger, project);
    try {
      await Promise.all(site.nodes.map((node) => node.start()));
      for (let n = 1; n <= tables; n++)
        this.#parties.push(await gatherParty(`Table ${n}`, site, this.ledger));
      await this.#everyoneIsIn();
      await this.#play(site);
      await this.#lastWord(site);
      for (const { connection } of this.#clients) connection.close();
      for (const party of this.#parties) await this.#check(party, site);
      return this;
    } finally {
      this.#over.abort();
      for (const { connection } of this.#clients) connection.close();
      await site.stop();
      for (const [i, { complaints }] of site.nodes.entries())
        this.problems.push(...complaints.map((complaint) => `Node ${i + 1}: ${complaint}`));
    }
  }

  get #clients() {
    return this.#parties.flatMap(({ everyone }) => everyone);
  }

  #chance(purpose: string): Chance {
    return new Chance(`${this.plan.seed} ${purpose}`);
  }

  #everyoneIsIn(): Promise<void> {
    return until('every client to be in', () => this.#clients.every(({ now }) => now.status === 'live'));
  }

  async #play({ decks }: Site): Promise<void> {
    const { acknowledged } = this.ledger;
    let playing = 0;
    const faultsOver = new AbortController();
    for (const { name, gm, actors } of this.#parties) {
      for (const actor of actors) {
        playing++;
        // A GM plays on alone for any kind of correction that the others kept getting in the way of.
        const { signal } = actor === gm ? this.#over : faultsOver;
        void actor.play(this.#chance(`${name} ${actor.name}`), signal).then(() => playing--);
      }
    }
    const share = Math.ceil(this.plan.faults / decks.length);
    await Promise.all(decks.map((deck, i) => this.#deal(deck, share, this.#chance(`deck ${i}`))));
    faultsOver.abort();
    await until('every kind of correction', () => CORRECTIONS.every((type) => acknowledged.has(type)));
    this.#over.abort();
    await until('every command to be answered', () => playing === 0);
  }

  /** Goes through the deck in a new order each time, with enough play between faults to reach the plan. */
  async #deal(deck: Deck, share: number, chance: Chance): Promise<void> {
    const { answers } = this.ledger;
    const cards = Object.entries(deck);
    const count = Math.max(share, cards.length);
    const hand: typeof cards = [];
    for (let dealt = 0, misses = 0; dealt < count;) {
      const due = Math.max(answers.size + 20, (this.plan.commands * (dealt + 1)) / count);
      await until('play to go on', () => answers.size >= due || this.#over.signal.aborted);
      if (hand.length === 0) hand.push(...cards);
      const card = chance.pick(hand);
      if (!card || this.#over.signal.aborted) return;
      const [name, strike] = card;
      if (await strike(chance)) {
        this.faults.add(name);
        hand.splice(hand.indexOf(card), 1);
        dealt++;
        misses = 0;
      } else if (++misses === 30) throw new Error(`The fault "${name}" never takes effect.`);
    }
  }

  /** G4 at its hardest: the news of the last entry is lost, and no one does anything after it. */
  async #lastWord({ newsCarrier }: Site): Promise<void> {
    await this.#everyoneIsIn();
    const redis = newsCarrier();
    if (redis) await mute(redis);
    const farewell = async ({ name, gm, everyone }: Party) => {
      let last: number | undefined;
      void gm.send({ command: { type: 'Say', text: 'Good night.' } }).then((seq) => (last = seq));
      await until('the last word', () => last);
      const stragglers = () => everyone.filter(({ now }) => now.seq < (last ?? 0));
      await within(CONVERGE_SECONDS, () => stragglers().length === 0);
      for (const { name: who, now } of stragglers())
        this.problems.push(`${name}: ${who} is stuck at entry ${now.seq} of ${String(last)}`);
    };
    await Promise.all(this.#parties.map(farewell));
  }

  async #check({ name, tableId, everyone }: Party, site: Site): Promise<void> {
    const log = await site.readLog(tableId);
    for (const problem of [...checkCommands(tableId, log, this.ledger), ...checkClients(log, everyone)])
      this.problems.push(`${name}: ${problem}`);
    for (const { at, commandId = '', revisions = [] } of log) {
      if (at < (this.ledger.resentAt.get(commandId) ?? 0)) this.repeats++;
      for (const { change } of revisions) if (change) this.changes.add(change);
    }
  }
}
