import { expect } from 'vitest';
import type { HandDice } from '../../shared/engine/dice/entry-dice.ts';
import { fold } from '../../shared/engine/log/fold.ts';
import { readEntry, writeEntry } from '../../shared/engine/log/formats.ts';
import { propose } from '../../shared/engine/log/propose.ts';
import { isRefusal, type Refusal, type RefusalCode } from '../../shared/engine/messages/refusal.ts';
import { newTable, type Sender, type Viewer } from '../../shared/engine/model/table.ts';
import { viewEntry } from '../../shared/engine/views/feed.ts';
import { viewTable } from '../../shared/engine/views/table.ts';
import { explain } from '../../shared/engine/views/viewpoint.ts';
import { sum } from '../../shared/game/model/roll.ts';
import { RULES } from '../../shared/game/index.ts';
import { gameCommand, type GameEvent } from '../../shared/game/topics/index.ts';
import { isWhole } from '../../shared/game/view/types.ts';
import type { AnyCommand } from '../../shared/game/protocol.ts';
import { required } from '../../shared/required.ts';
import { previewOf, type GameEntry, type GameTable } from '../support/game-table.ts';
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
type Sent = Exclude<AnyCommand, { seq: number }> & Envelope;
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
/** Tests of casting and upkeep leave out what each power does, unless they name an event of that type. */
const isPowersDoing = (event: GameEvent) =>
  event.type === 'PowerAchieved' ||
  (event.type === 'ConditionBegan' && event.ends === 'power') ||
  (event.type === 'ConditionsEnded' && event.cause === 'power');

export class Scene {
  constructor(
    readonly table: GameTable,
    private readonly last?: GameEntry | { code: RefusalCode; message: string },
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
    const step = propose(RULES, this.table, {
      sender: by,
      command,
      dice: { ...Object.fromEntries(usual), ...dice },
      force,
      stamp: { id, at: 0, seed: id },
    });
    if (isRefusal(step)) return this.#refused(step, by);
    // What is stored must read back, fold to the same table (G5), and be sound.
    const stored = readEntry(RULES, writeEntry(RULES, step.entry));
    expect(fold(RULES, this.table, { entry: stored })).toEqual(step.table);
    expect(RULES.flawIn((step.table as GameTable).game)).toBeUndefined();
    return new Scene(step.table as GameTable, step.entry as GameEntry);
  }

  /** Then exactly these events, in this order. */
  gives(...events: Expected[]): this {
    const expected = events.map((event) => (typeof event === 'string' ? { type: event } : event));
    const isMeant = (event: GameEvent) =>
      !isPowersDoing(event) || expected.some(({ type }) => type === event.type);
    expect(this.entry.events.filter(isMeant).map(withTotals)).toMatchObject(expected);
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

  get entry(): GameEntry {
    const last = required(this.last, 'command yet');
    if ('code' in last) throw new Error(`Refused: ${last.message}`);
    return last;
  }

  feed(viewer = GM) {
    return viewEntry({ rules: RULES, now: this.table, viewer }, { entry: this.entry });
  }

  preview(move: Move, viewer = GM) {
    const { dice, force, by, ...command } = this.#sent(move);
    const result = previewOf(this.table, viewer, { command: gameCommand.parse(command), force });
    if (isRefusal(result)) throw new Error(`Refused: ${explain(RULES, result, this.table, viewer).message}`);
    return result;
  }

  /** The previewed Difficulty of each roll, by the die's name. */
  difficulties(move: Move) {
    return Object.fromEntries(this.preview(move).rolls.map(({ name, difficulty }) => [name, difficulty]));
  }

  /** The characters whom the last command made. */
  get made(): string[] {
    return this.entry.events.flatMap((event) => (event.type === 'CharacterCreated' ? event.characterId : []));
  }

  get view() {
    return viewTable(RULES, this.table, GM);
  }

  card(id: string = kana) {
    const card = required(this.view.characters[id], 'such character');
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
    return required(
      Object.values(this.view.effects).find((effect) => effect.power === power),
      power,
    ).id;
  }

  #sent(move: Move): Sent {
    return typeof move === 'function' ? move(this) : move;
  }

  #refused(refusal: Refusal, by: Sender): Scene {
    return new Scene(this.table, explain(RULES, refusal, this.table, by.role === 'host' ? GM : by));
  }
}

const OPENING = new Scene(newTable(RULES)).given(
  { type: 'OpenTable', name: 'The Test', by: { role: 'host' } },
  ...COMPANY.map((sheet): Move => ({ type: 'CreateCharacter', sheet })),
  { type: 'RevealCharacter', characterIds: [rex, bosun, cook] },
  { type: 'TakeSeat', name: 'Player', by: { role: 'host' } },
  { type: 'ClaimCharacter', characterId: kana, by: PLAYER },
);

/** The company at their table, after these moves. */
export const given = (...moves: Move[]) => OPENING.given(...moves);
