import { expect } from 'vitest';
import { entry as entrySchema, type Entry } from '../../shared/history/entry.ts';
import { propose, type PlainCommand } from '../../shared/history/propose.ts';
import { fold } from '../../shared/history/standing.ts';
import type { RefusalCode } from '../../shared/protocol/codes.ts';
import { gameCommand } from '../../shared/rules/commands.ts';
import { sum } from '../../shared/rules/dice/roll.ts';
import type { HandDice } from '../../shared/rules/dice/schemas.ts';
import type { GameEvent } from '../../shared/rules/events.ts';
import { present } from '../../shared/rules/game.ts';
import { isRefusal, type Refusal } from '../../shared/rules/refusal.ts';
import { flawIn } from '../../shared/rules/soundness.ts';
import { NEW_TABLE, type Sender, type Table, type Viewer } from '../../shared/table/table.ts';
import { viewEntry } from '../../shared/views/feed.ts';
import { explain } from '../../shared/views/lens.ts';
import { previewGameCommand } from '../../shared/views/preview.ts';
import { viewTable } from '../../shared/views/table.ts';
import { isWhole } from '../../shared/views/types.ts';
import { bosun, COMPANY, cook, kana, rex } from './company.ts';

export const GM: Viewer = { role: 'gm' };
export const SPECTATOR: Viewer = { role: 'spectator' };
/** The one player, who owns Kana. */
export const PLAYER = { role: 'player', seatId: 'seat-entry-8' } as const;

export interface Envelope {
  dice?: HandDice;
  force?: boolean;
  /** The GM, unless it says otherwise. */
  by?: Sender;
}
type Sent = PlainCommand & Envelope;
/** A command, or a way to make one that needs an id from the scene. */
export type Move = Sent | ((scene: Scene) => Sent);

/** An event's type, or the fields of it that matter. A roll also has its `total` and `difficulty`. */
export type Expected =
  GameEvent['type'] | (Partial<GameEvent> & { total?: number; difficulty?: number | null });

/** The dice that a GM's command does not name: casts work, attacks hit, and blows do no harm. */
const USUAL_DICE = {
  resilience: 20,
  check: 20,
  save: 1,
  attack: 19,
  toughness: 20,
  concentration: 20,
  initiative: 10,
  percentile: 0,
};

const withTotals = (event: GameEvent) =>
  event.type === 'DieRolled'
    ? { ...event, total: event.die + sum(event.bonus), difficulty: event.against && sum(event.against) }
    : event;

/** A table at one moment, with the entry or the refusal that the last command gave. It never changes. */
export class Scene {
  constructor(
    readonly table: Table,
    private readonly last?: Entry | { code: RefusalCode; message: string },
  ) {}

  /** Plays moves that must all be accepted. */
  given(...moves: Move[]): Scene {
    return moves.reduce<Scene>((scene, move) => scene.when(move).accepted(), this);
  }

  when(move: Move): Scene {
    const { dice, force, by = GM, ...command } = this.#sent(move);
    const usual = Object.keys(by.role === 'gm' ? this.table.game.characters : {}).flatMap((id) =>
      Object.entries(USUAL_DICE).map(([name, face]) => [`${name}:${id}`, face] as const),
    );
    const id = `entry-${this.table.seq + 1}`;
    const step = propose(this.table, {
      sender: by,
      command,
      dice: { ...Object.fromEntries(usual), ...dice },
      force,
      stamp: { id, at: 0, seed: id },
    });
    if (isRefusal(step)) return this.#refused(step, by);
    // What is stored must read back, fold to the same table (G5), and be sound.
    const stored = entrySchema.parse(JSON.parse(JSON.stringify(step.entry)));
    expect(fold(this.table, { entry: stored })).toEqual(step.table);
    expect(flawIn(step.table.game)).toBeUndefined();
    return new Scene(step.table, step.entry);
  }

  /** Then exactly these events, in this order. */
  gives(...events: Expected[]): this {
    const expected = events.map((event) => (typeof event === 'string' ? { type: event } : event));
    expect(this.entry.events.map(withTotals)).toMatchObject(expected);
    return this;
  }

  accepted(): this {
    expect(this.entry.seq).toBe(this.table.seq);
    return this;
  }

  isRefused(message: string | RegExp, code: RefusalCode = 'rule'): void {
    const said: unknown = typeof message === 'string' ? message : expect.stringMatching(message);
    expect(this.last).toEqual({ code, message: said });
  }

  get entry(): Entry {
    const last = present(this.last, 'command yet');
    if ('code' in last) throw new Error(`Refused: ${last.message}`);
    return last;
  }

  feed(viewer = GM) {
    return viewEntry({ entry: this.entry }, viewer);
  }

  preview(move: Move, viewer = GM) {
    const { dice, force, by, ...command } = this.#sent(move);
    const result = previewGameCommand(this.table, viewer, { command: gameCommand.parse(command), force });
    if (isRefusal(result)) throw new Error(`Refused: ${explain(result, this.table, viewer).message}`);
    return result;
  }

  /** The previewed Difficulty of each roll, by the die's name. */
  difficulties(move: Move) {
    return Object.fromEntries(this.preview(move).rolls.map(({ name, difficulty }) => [name, difficulty]));
  }

  get view() {
    return viewTable(this.table, GM);
  }

  card(id: string = kana) {
    const card = present(this.view.characters[id], 'such character');
    if (!isWhole(card)) throw new Error('The GM sees everyone whole.');
    return card;
  }

  holding(id: string = kana): string[] {
    return this.card(id).maintained.map(({ power }) => power);
  }

  marks(id: string) {
    return Object.fromEntries(Object.entries(this.card(id).damage).filter(([, count]) => count > 0));
  }

  effectId(power: string): string {
    return present(
      Object.values(this.view.effects).find((effect) => effect.power === power),
      power,
    ).id;
  }

  #sent(move: Move): Sent {
    return typeof move === 'function' ? move(this) : move;
  }

  #refused(refusal: Refusal, by: Sender): Scene {
    return new Scene(this.table, explain(refusal, this.table, by.role === 'host' ? GM : by));
  }
}

const OPENING = new Scene(NEW_TABLE).given(
  { type: 'OpenTable', name: 'The Test', by: { role: 'host' } },
  ...COMPANY.map((sheet): Move => ({ type: 'CreateCharacter', sheet })),
  { type: 'RevealCharacter', characterIds: [rex, bosun, cook] },
  { type: 'TakeSeat', name: 'Player', by: { role: 'host' } },
  { type: 'ClaimCharacter', characterId: kana, by: PLAYER },
);

/** The company at their table, after these moves. */
export const given = (...moves: Move[]) => OPENING.given(...moves);
