import fc from 'fast-check';
import type { Step } from '../../shared/engine/log/fold.ts';
import { isRefusal } from '../../shared/engine/refusal.ts';
import { viewTable } from '../../shared/engine/views/table.ts';
import { RULES } from '../../shared/game/index.ts';
import { GM, Session } from '../history/session.ts';
import { Chance } from '../support/chance.ts';
import type { GameEntry, GameTable } from '../support/game-table.ts';
import { randomCorrection, randomMove, type Move } from '../support/random-play.ts';

/** Runs a property on some seeds. `PROPERTY_RUNS=100` multiplies them, for a deeper search by hand. */
export const forSeeds = (runs: number, property: (seed: number) => Promise<void>) =>
  fc.assert(fc.asyncProperty(fc.noShrink(fc.nat()), property), {
    seed: 2026,
    numRuns: runs * Number(process.env.PROPERTY_RUNS ?? 1),
  });

type GameStep = Pick<Step, 'changes'> & { entry: GameEntry; table: GameTable };

export interface NightPlan {
  seed: number;
  entries: number;
  /** The share of moves that are corrections, in percent. */
  corrections: number;
  /** How many of the latest entries a correction chooses from. */
  depth?: number;
  /** One that has begun already. */
  session?: Session;
  afterEach?: (step: GameStep, before: GameTable, session: Session) => void | Promise<void>;
}

function randomTableMove(chance: Chance, table: GameTable): Move {
  const characterId = chance.pick(Object.keys(table.game.characters)) ?? 'c1';
  return {
    command: chance.pick<Move['command']>([
      { type: 'RevealCharacter', characterId },
      { type: 'HideCharacter', characterId },
      { type: 'Say', text: 'Psst.', to: chance.maybe(50, 'gm') },
      { type: 'RollDice', notation: '2d6+1' },
      { type: 'Narrate', text: 'Rain.' },
      { type: 'Say', text: 'Hold!', characterId },
      { type: 'WriteNote', title: 'Plans', text: 'Sharks.' },
    ]),
  };
}

/** Plays at random as the GM, until the log is this long. */
export async function playNight({
  seed,
  entries,
  corrections,
  depth = 60,
  session = new Session(seed),
  afterEach,
}: NightPlan): Promise<Session> {
  const chance = new Chance(seed);
  while (session.table.seq < entries) {
    const before = session.table;
    const view = viewTable(RULES, before, GM);
    const { command, ...extras } = chance.percent(corrections)
      ? randomCorrection(chance, view, await session.feed(GM, depth))
      : chance.percent(6)
        ? randomTableMove(chance, before)
        : randomMove(chance, view);
    const step = await session.attempt(command, extras);
    if (!isRefusal(step)) await afterEach?.(step as GameStep, before, session);
  }
  return session;
}

/** How corrections changed the entries of a log, so that a property can show that it met every kind. */
export const changesIn = ({ log }: Session) =>
  log.flatMap(({ revisions = [] }) => revisions.flatMap(({ change }) => change ?? []));

export const EVERY_CHANGE = new Set([
  'undone',
  'redone',
  'amended',
  'rerolled',
  'stunted',
  'reverted',
  'dropped',
  'restored',
  'revised',
]);
