import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HandDice } from '../../shared/engine/dice/entry-dice.ts';
import { diceByRoller } from '../../shared/engine/dice/hand-dice.ts';
import { isRefusal } from '../../shared/engine/refusal.ts';
import type { RULES } from '../../shared/game/index.ts';
import type { GameCommand, GameEvent } from '../../shared/game/topics/index.ts';
import { isRecord } from '../../shared/json.ts';

export const DECISIONS_FILE = join(import.meta.dirname, 'decisions.jsonl');

export interface RecordedDecision {
  command: GameCommand;
  dice?: HandDice;
  force?: boolean;
  seq: number;
  seed: string;
  /** A digest of its events. */
  gave: string;
}

/** The order of an event's fields is no part of a decision. */
const inKeyOrder = (_key: string, value: unknown) =>
  isRecord(value)
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
    : value;

export const digestOfEvents = (events: readonly GameEvent[]) =>
  createHash('sha256').update(JSON.stringify(events, inKeyOrder)).digest('hex').slice(0, 8);

/** The first line is the version of the rules, and each other line is one night. */
export function readDecisions() {
  const [version = '', ...nights] = readFileSync(DECISIONS_FILE, 'utf8').trim().split('\n');
  return { version: Number(version), nights: nights.map((line) => JSON.parse(line) as RecordedDecision[]) };
}

/** The first recorded command that these rules decide differently, if there is one. */
export function firstDifference(
  rules: typeof RULES,
  nights: RecordedDecision[][],
): RecordedDecision | undefined {
  for (const night of nights) {
    let game = rules.newGame;
    for (const recorded of night) {
      const { command, dice, gave, ...input } = recorded;
      const decision = rules.decide(game, command, { ...input, hand: diceByRoller(command, dice) });
      if (isRefusal(decision) || digestOfEvents(decision.events) !== gave) return recorded;
      ({ game } = decision);
    }
  }
  return undefined;
}
