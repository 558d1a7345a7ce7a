import { own } from '../../../own.ts';
import { before } from '../../model/before-event.ts';
import type { SharedEvent } from '../../model/events/shared-events.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { UNMARKED } from '../../model/tracks.ts';
import type { Reducers } from '../../rules/play/topic.ts';
import type { ShipEvent } from './events.ts';
import { AT_EASE, NEW_SHIP, REPAIRED, seaState, shipIdsIn, stateOf } from './state.ts';

export const shipReducers: Reducers<ShipEvent> = {
  StationTaken(game, { characterId, station }) {
    seaState.of(game).stations[characterOf(game, characterId).id] = station;
  },
  GunsFired(game, { characterId, arc, loadedAt }) {
    stateOf(game, characterId).loadedAt[arc] = loadedAt;
  },
  Steered(game, { characterId, heading, sailed }) {
    Object.assign(stateOf(game, characterId), { heading }, sailed ? { sailed } : { failedTacks: 0 });
  },
  TackEnded(game, { characterId, heading, failedTacks, sailed }) {
    Object.assign(stateOf(game, characterId), { heading, failedTacks, sailed });
  },
  CrewCalledUp(game, { characterId, minionIds, hands }) {
    stateOf(game, characterId).boarders.push(...minionIds.map((id) => ({ id, hands })));
  },
  ShipMarked(game, { characterId, track, mark }) {
    const state = stateOf(game, characterId);
    if (mark !== 'dead') state[track][mark]++;
    else if (track === 'rigging') state.isDismasted = true;
    else characterOf(game, characterId).dead = true;
  },
  CrewLost(game, { characterId, hands, minionId }) {
    const state = stateOf(game, characterId);
    state.crewLost += hands;
    for (const boarder of state.boarders) if (boarder.id === minionId) boarder.hands = 0;
  },
  GunsLost(game, { characterId, arc, count }) {
    const { gunsLost } = stateOf(game, characterId);
    gunsLost[arc] = (gunsLost[arc] ?? 0) + count;
  },
  LeakChanged(game, { characterId, leak }) {
    stateOf(game, characterId).leak = leak;
  },
  MoraleChanged(game, { characterId, hasStruck }) {
    stateOf(game, characterId).hasStruck = hasStruck;
  },
  SpeechesCounted(game, { characterId, count }) {
    stateOf(game, characterId).speeches = count;
  },
  ShipAdjusted(game, { characterId, heading, hull, rigging, crewLost, leak, hasStruck, loaded }) {
    const state = stateOf(game, characterId);
    if (heading !== undefined) Object.assign(state, { heading, failedTacks: 0 });
    if (hull) state.hull = { ...UNMARKED, ...hull };
    if (hull) characterOf(game, characterId).dead = false;
    if (rigging) Object.assign(state, { rigging: { ...UNMARKED, ...rigging }, isDismasted: false });
    if (leak !== undefined) state.leak = leak;
    if (loaded) state.loadedAt = {};
    state.crewLost = crewLost ?? state.crewLost;
    state.hasStruck = hasStruck ?? state.hasStruck;
  },
  ShipRefitted(game, { characterId, only }) {
    const state = stateOf(game, characterId);
    if (only !== 'crew') Object.assign(state, REPAIRED);
    if (only !== 'repairs') Object.assign(state, { crewLost: 0, hasStruck: false });
  },
  WindSet(game, { from }) {
    seaState.of(game).wind = from;
    changeEveryShip(game, { failedTacks: 0 });
  },
};

function changeEveryShip(game: Game, changes: object): void {
  for (const id of shipIdsIn(before(game))) Object.assign(stateOf(game, id), changes);
}

function leaveStation(game: Game, { characterId }: { characterId: string }): void {
  if (own(seaState.of(before(game)).stations, characterId)) delete seaState.of(game).stations[characterId];
}

export const shipsFollow: Reducers<SharedEvent> = {
  CharacterCreated(game, { characterId, sheet }) {
    if (sheet.ship) seaState.of(game).ships[characterId] = NEW_SHIP;
  },
  CharacterRemoved(game, event) {
    leaveStation(game, event);
    for (const id of shipIdsIn(before(game))) {
      const state = stateOf(game, id);
      if (id === event.characterId) delete seaState.of(game).ships[id];
      else if (state.boarders.length > 0)
        state.boarders = state.boarders.filter((each) => each.id !== event.characterId);
    }
  },
  SetDown: leaveStation,
  CombatEnded: (game) => changeEveryShip(game, AT_EASE),
  SceneEnded(game) {
    changeEveryShip(game, { ...AT_EASE, hasStruck: false });
    if (seaState.of(before(game)).wind !== null) seaState.of(game).wind = null;
  },
};
