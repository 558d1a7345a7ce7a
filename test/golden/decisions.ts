// The recorded game: commands that never change, each with a digest of what the rules made of it.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HandDice } from '../../shared/engine/dice/entry-dice.ts';
import { diceByRoller } from '../../shared/engine/dice/hand-dice.ts';
import { isRefusal } from '../../shared/engine/messages/refusal.ts';
import type { RULES } from '../../shared/game/index.ts';
import { gameCommand, type GameCommand } from '../../shared/game/topics/index.ts';
import { isRecord } from '../../shared/json.ts';
import type { Session } from '../history/session.ts';

const FILE = join(import.meta.dirname, 'decisions.jsonl');

interface Asked {
  command: GameCommand;
  dice?: HandDice;
  force?: boolean;
  seq: number;
  seed: string;
}

/** `gave` is a digest of its events, or `refused`. */
type Decided = Asked & { gave: string };

export interface Recording {
  version: number;
  games: Decided[][];
}

/** The order of fields is no part of a command or of a decision. */
const inKeyOrder = (_key: string, value: unknown) =>
  isRecord(value)
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
    : value;

const digestOf = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value, inKeyOrder)).digest('hex').slice(0, 8);

/** The first line is the version of the rules, and each other line is one game. */
export function readRecording(): Recording {
  const [version = '', ...games] = readFileSync(FILE, 'utf8').trim().split('\n');
  return { version: Number(version), games: games.map((line) => JSON.parse(line) as Decided[]) };
}

export const writeRecording = ({ version, games }: Recording) =>
  writeFileSync(FILE, [version, ...games].map((line) => `${JSON.stringify(line)}\n`).join(''));

/** The game's commands in a log. Nothing is kept of seats, or of who was revealed. */
export const commandsOf = ({ log }: Session): Asked[] =>
  log.flatMap(({ command: asked, dice, force, seq, seed }) => {
    const { data: command } = gameCommand.safeParse(asked);
    return command ? { command, dice, force, seq, seed } : [];
  });

function* deciding(rules: typeof RULES, commands: Asked[]): Generator<Decided> {
  let game = rules.newGame;
  for (const asked of commands) {
    const { command, dice, force, seq, seed } = asked;
    const decision = rules.decide(game, command, { seq, seed, force, hand: diceByRoller(command, dice) });
    yield { ...asked, gave: isRefusal(decision) ? 'refused' : digestOf(decision.events) };
    if (!isRefusal(decision)) ({ game } = decision);
  }
}

/** The first recorded command that these rules decide differently, if there is one. */
export function firstDifference(rules: typeof RULES, { games }: Recording) {
  for (const [index, game] of games.entries()) {
    let at = 0;
    for (const { gave, ...asked } of deciding(rules, game))
      if (gave !== game[at++]?.gave) return { line: index + 2, ...asked };
  }
  return undefined;
}

const nameOf = (game: Asked[]) => digestOf(game.map(({ command, dice, force }) => [command, dice, force]));

export function unrecorded({ games }: Recording, played: Asked[][]): Asked[][] {
  const known = new Set(games.map(nameOf));
  return played.filter((game) => !known.has(nameOf(game)));
}

/** Adds the games that it lacks. None is ever dropped, and only a higher version may decide one differently. */
export function grow(rules: typeof RULES, recording: Recording, played: Asked[][]): Recording {
  if (rules.version < recording.version) throw new Error('RULES_VERSION is lower than the recorded one.');
  const changed = rules.version === recording.version && firstDifference(rules, recording);
  if (changed)
    throw new Error(
      `${changed.command.type}, on line ${changed.line} of the record, is decided differently now. If that is meant, raise RULES_VERSION first.`,
    );
  const games = [...recording.games, ...unrecorded(recording, played)];
  return { version: rules.version, games: games.map((game) => [...deciding(rules, game)]) };
}
