import type { Step } from '../../shared/engine/log/fold.ts';
import type { Stamp } from '../../shared/engine/log/propose.ts';
import { isRefusal } from '../../shared/engine/messages/refusal.ts';
import type { TableView } from '../../shared/game/protocol.ts';
import { GM, Session } from '../history/session.ts';
import { Chance } from '../support/chance.ts';
import type { GameEntry, GameTable } from '../support/game-table.ts';
import { randomCorrection, randomMove, type Move } from '../support/random-play.ts';
import { Follower, viewOf } from '../support/viewers.ts';
import type { Trial } from './trials.ts';

export type GameStep = Pick<Step, 'changes'> & { entry: GameEntry; table: GameTable };

export interface NightPlan extends Trial {
  /** The share of moves that are corrections, in percent. */
  corrections: number;
  /** How many of the latest entries a correction chooses from. */
  depth?: number;
  /** One that has begun already. */
  session?: Session;
  /** What is played between the corrections. By default, anything at all. */
  choose?: (chance: Chance, view: TableView) => Move;
  afterEach?: (step: GameStep, before: GameTable, session: Session) => void | Promise<void>;
}

function randomTableMove(chance: Chance, view: TableView): Move {
  const characterId = chance.pick(Object.keys(view.characters)) ?? 'c1';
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

export const anyMove = (chance: Chance, view: TableView) =>
  chance.percent(6) ? randomTableMove(chance, view) : randomMove(chance, view);

/** The same for the same move, so that leaving out one move changes the dice of no other. */
export const stampOf = (seed: number, move: number | string): Stamp => ({
  id: `${seed}-${move}`,
  at: Date.UTC(2026, 0, 1),
  seed: `${seed}-${move}`,
});

/** Plays at random as the GM. Each move is chosen again until one is accepted. */
export async function playNight({
  seed,
  moves,
  corrections,
  depth = 60,
  session = new Session(seed),
  choose = anyMove,
  afterEach,
}: NightPlan): Promise<Session> {
  // To read the feed afresh for each correction would take longer than the play.
  const gm = corrections > 0 ? await Follower.join(session, GM, depth) : undefined;
  for (const move of moves) {
    const chance = new Chance(`${seed} ${move}`);
    const before = session.table;
    const view = gm?.view ?? viewOf(session);
    while (session.table === before) {
      const { command, ...extras } =
        gm && chance.percent(corrections)
          ? randomCorrection(chance, view, gm.feed.slice(-depth))
          : choose(chance, view);
      const step = await session.attempt(command, { ...extras, stamp: stampOf(seed, move) });
      if (!isRefusal(step)) await afterEach?.(step as GameStep, before, session);
    }
  }
  if (gm) session.followers.delete(gm);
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
