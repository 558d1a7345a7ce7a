import { setTimeout as sleep } from 'node:timers/promises';
import { type Access, connect, type Connection, type Snapshot } from '../../client/connection/index.ts';
import { d20Name } from '../../shared/game/rules/input/hand-dice.ts';
import { isWhole } from '../../shared/game/view/types.ts';
import type { TableView } from '../../shared/game/protocol.ts';
import type { Chance } from '../support/chance.ts';
import { type Move, randomCorrection, randomMove } from '../support/random-play.ts';
import type { Ledger } from './ledger.ts';

const UPDATES_PER_SAMPLE = 50;

/** Someone at a table, through the project's own connection library. */
export class Client {
  readonly connection: Connection;
  /** What it showed along the way. A welcome mends any error, so the end alone would prove little. */
  readonly samples: Snapshot[] = [];

  constructor(
    readonly name: string,
    access: Access,
    private readonly ledger: Ledger,
  ) {
    this.connection = connect(access, { WebSocket: ledger.WebSocket });
    let changes = 0;
    this.connection.subscribe(() => {
      if (this.now.status === 'behind' || ++changes % UPDATES_PER_SAMPLE === 0) this.samples.push(this.now);
    });
  }

  get now(): Snapshot {
    return this.connection.getSnapshot();
  }

  /** Sends it until it has an answer, and returns its seq if it was taken. */
  async send({ command, ...options }: Move, id?: string): Promise<number | undefined> {
    const outcome = await this.connection.send(command, { ...options, id });
    if (outcome.type === 'expired') return this.send({ command, ...options }, outcome.id);
    this.ledger.record(this.now.access.tableId, command, outcome);
    return outcome.type === 'ack' ? outcome.seq : undefined;
  }

  async play(chance: Chance, signal: AbortSignal): Promise<void> {
    while (!signal.aborted && this.now.state && !this.now.ended) {
      const { you, state } = this.now;
      if (you?.role === 'gm' && chance.percent(4)) await this.#rollTwice(chance, state);
      else {
        const move = choose(chance, this.now, state);
        if (move) await this.send(move);
      }
      await sleep(chance.int(0, 20));
    }
  }

  /** A re-roll needs Conviction and must follow its roll at once, which random moves seldom manage. */
  async #rollTwice(chance: Chance, view: TableView): Promise<void> {
    const characterId = chance.pick(Object.keys(view.characters)) ?? 'c1';
    await this.send({ command: { type: 'AwardConviction', characterId, points: 1 } });
    const seq = await this.send({ command: { type: 'RollCheck', characterId, check: 'reflex' } });
    const name = this.now.entries.find((entry) => entry.seq === seq)?.rolls[0]?.name;
    const roll = d20Name.safeParse(name).data;
    if (seq && roll) await this.send({ command: { type: 'Reroll', seq, characterId, roll } });
  }
}

function canAct({ characters, combat, turn }: TableView, id: string): boolean {
  const character = characters[id];
  const mayMove = !combat?.order.includes(id) || turn?.acting.includes(id);
  return Boolean(character && isWhole(character) && character.conscious && mayMove);
}

/** Mostly what the rules will accept, since only an accepted command can be lost. Nothing, to wait for one's turn. */
function choose(chance: Chance, { you, entries }: Snapshot, view: TableView): Move | undefined {
  const whisperTo = chance.pick(['gm', ...Object.keys(view.seats)]);
  if (chance.percent(5)) return { command: { type: 'Say', text: 'Psst.', to: chance.maybe(50, whisperTo) } };
  if (chance.percent(5))
    return { command: { type: 'RollDice', notation: '2d6', secret: chance.percent(50) } };
  if (you?.role === 'player') {
    const heroes = view.seats[you.seatId]?.characterIds ?? [];
    const able = heroes.filter((id) => canAct(view, id));
    if (able.length > 0) return randomMove(chance, view, able);
    return heroes.length === 0 || chance.percent(3) ? randomMove(chance, view, heroes) : undefined;
  }

  const fallen = Object.values(view.characters).filter((each) => isWhole(each) && !each.conscious);
  if (fallen.length > 0 && chance.percent(30))
    return { command: { type: 'Rest', characterIds: fallen.map(({ id }) => id) } };
  if (chance.percent(25)) return randomCorrection(chance, view, entries.slice(chance.percent(95) ? -60 : 0));
  if (chance.percent(95)) return randomMove(chance, view);
  const characterId = chance.pick(Object.keys(view.characters)) ?? 'c1';
  return { command: { type: chance.pick(['RevealCharacter', 'HideCharacter']), characterId } };
}
