import { own } from '../../../own.ts';
import { required } from '../../../required.ts';
import { carriersOf, moverOf } from '../../model/carrying.ts';
import type { Character } from '../../model/character.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { kindOf, type Ship } from '../../model/sheet.ts';
import type { Arc, Leak, Station } from '../../model/ship.ts';
import { fitsTrack, UNMARKED, type Marks } from '../../model/tracks.ts';
import type { Play } from '../../rules/play/play.ts';
import { topicState } from '../../rules/play/topic-state.ts';
import { canAct } from '../../rules/totals/able.ts';
import type { Sailed } from './types.ts';

/** All that has happened to a ship. Its captain is its leader (T7), and it carries those aboard (B9). */
export interface ShipState {
  hull: Marks;
  rigging: Marks;
  isDismasted: boolean;
  leak: Leak | null;
  crewLost: number;
  gunsLost: Partial<Record<Arc, number>>;
  hasStruck: boolean;
  heading: number;
  /** Those that have failed in a row. After any, it is in irons. */
  failedTacks: number;
  /** The round on the game's clock in which each arc that has fired is loaded again. */
  loadedAt: Partial<Record<Arc, number>>;
  sailed: (Sailed & { round: number }) | null;
  /** Those that have roused the crew in a row. */
  speeches: number;
  /** The minions who fight for it, and how many of its crew are lost with each. */
  boarders: { id: string; hands: number }[];
}

export const REPAIRED = { hull: UNMARKED, rigging: UNMARKED, isDismasted: false, leak: null, gunsLost: {} };

/** What does not outlast a fight. */
export const AT_EASE = { failedTacks: 0, loadedAt: {}, sailed: null, speeches: 0 };

export const NEW_SHIP: ShipState = {
  ...REPAIRED,
  ...AT_EASE,
  crewLost: 0,
  hasStruck: false,
  heading: 0,
  boarders: [],
};

export interface Sea {
  /** The heading that it blows from. */
  wind: number | null;
  ships: Record<string, ShipState>;
  /** For those aboard who have chosen one. */
  stations: Record<string, Station>;
}

const CALM: Sea = { wind: null, ships: {}, stations: {} };

export const seaState = topicState({
  name: 'sea',
  initial: CALM,
  view: ({ wind }) => ({ wind }),
  flawIn({ ships, stations }, { characters }) {
    const states = Object.values(ships);
    const named = [
      ...Object.keys({ ...ships, ...stations }),
      ...states.flatMap(({ boarders }) => boarders.map(({ id }) => id)),
    ];
    if (named.some((id) => !own(characters, id))) return 'a ship names a character who is not there';
    if (Object.values(characters).some(({ id, sheet }) => !sheet.ship !== !own(ships, id)))
      return 'a character has become a ship, or stopped being one';
    if (states.some(({ boarders }) => boarders.length > Object.keys(characters).length))
      return 'a ship has too many boarders';
    return states.every(({ hull, rigging }) => fitsTrack(hull) && fitsTrack(rigging))
      ? undefined
      : 'the marks do not fit a ship’s tracks';
  },
});

/** A ship, with the numbers on its sheet and its state. */
export interface Vessel extends Character {
  ship: Ship;
  state: ShipState;
  /** Its captain, if they are aboard and able to give orders. */
  captain?: Character;
}

export const isShip = (game: Game, id: string) => own(seaState.of(game).ships, id) !== undefined;

export const stateOf = (game: Game, id: string) => required(own(seaState.of(game).ships, id), 'such ship');

export function vesselOf(table: Pick<Play, 'game' | 'isHidden'>, id: string): Vessel {
  const { game } = table;
  const character = characterOf(game, id);
  const { sheet, leaderId = '' } = character;
  const leader = own(game.characters, leaderId);
  // G7: the players see every number of their own ship, which would tell of someone hidden.
  const isInCommand =
    leader &&
    shipUnder(game, leaderId) === id &&
    canAct(game, leader) &&
    !(kindOf(sheet) === 'hero' && table.isHidden(leaderId));
  return {
    ...character,
    ship: required(sheet.ship, 'such ship'),
    state: stateOf(game, id),
    captain: isInCommand ? leader : undefined,
  };
}

export const shipIdsIn = (game: Game) => Object.keys(seaState.of(game).ships);

/** The ship that someone is aboard, on foot or on a mount. */
export const shipUnder = (game: Game, id: string) => carriersOf(game, id).find((each) => isShip(game, each));

export const stationOf = (game: Game, id: string) =>
  own(seaState.of(game).stations, moverOf(game, id)) ?? 'deck';
