import { SHIPS, shipSheet } from '../../shared/game/content/ships/ship-list.ts';
import { ARCS, STATIONS } from '../../shared/game/model/ship.ts';
import { required } from '../../shared/required.ts';
import type { TableView } from '../../shared/game/protocol.ts';
import type { GameCommand } from '../../shared/game/topics/index.ts';
import { RUSES } from '../../shared/game/topics/ships/types.ts';
import type { WholeView } from '../../shared/game/view/types.ts';
import type { Chance } from './chance.ts';
import { when } from './random-deeds.ts';
import { pointNear } from './random-map.ts';
import type { Options } from './random-play.ts';

/** With few hands, so that a boarding does not crowd the table. */
function launch(chance: Chance): GameCommand {
  const row = required(chance.pick(SHIPS.slice(2)), 'ship');
  const sheet = shipSheet(
    { ...row, size: 'huge', ship: { ...row.ship, crew: 9 } },
    chance.pick(['hero', 'npc']),
  );
  return { type: 'CreateCharacter', sheet };
}

const SEAMANSHIP = {
  skills: { bluff: 15, 'knowledge:science': 4, 'knowledge:sea-lore': 8, 'craft:carpentry': 8 },
  feats: ['pirate-savvy', 'dangerous-captain'],
};

export function shipOptions(chance: Chance, view: TableView, actor: WholeView, isGm: boolean): Options {
  const ships = Object.values(view.characters).filter(({ ship }) => ship);
  const launching: Options[number] = [
    when(isGm && view.scene > 1 && ships.length < 2, 6),
    () => launch(chance),
  ];
  const vessel =
    ships.find(({ id }) => view.turn?.acting.includes(id)) ??
    ships.find(({ id }) => id === actor.carrier?.id) ??
    chance.pick(ships);
  if (!vessel?.ship) return [launching];

  const { id: characterId, ship, at, dead } = vessel;
  const other = ships.find(({ id }) => id !== characterId);
  const targetId = other?.id ?? actor.id;
  const asActor = { characterId: actor.id };
  const isAboard = actor.carrier?.id === characterId;
  const isSkilled = actor.sheet.feats?.includes('pirate-savvy');
  const ordered = (weight: number) => when(!dead && (isGm || ship.captainId === actor.id), weight);
  const heading = chance.int(0, 15);
  return [
    launching,
    [
      when(isGm && !dead, ship.captainId ? 1 : 5),
      () => ({ type: 'SetCaptain', characterId, captainId: chance.percent(85) ? actor.id : null }),
    ],
    [
      when(!dead, 4),
      () => ({
        type: 'GoAboard',
        ...asActor,
        shipId: chance.percent(85) ? characterId : null,
        station: chance.pick(STATIONS),
      }),
    ],
    [
      ordered(8),
      () => ({
        type: 'FireGuns',
        characterId,
        targetId,
        arc: at && other?.at ? undefined : chance.pick(ARCS),
        aim: chance.maybe(25, 'rigging'),
      }),
    ],
    [
      ordered(when(at, 4)),
      () => ({
        type: 'Sail',
        characterId,
        to: pointNear(chance, view, characterId),
        heading: chance.maybe(20, heading),
      }),
    ],
    [ordered(when(view.combat, 4)), () => ({ type: 'Tack', characterId })],
    [ordered(when(view.turn?.acting.includes(characterId), 100)), () => ({ type: 'EndTurn', characterId })],
    [ordered(when(other, 4)), () => ({ type: 'Ram', characterId, targetId })],
    [ordered(when(other, 2)), () => ({ type: 'Board', characterId, targetId })],
    [when(isAboard && !isSkilled, 8), () => ({ type: 'UpdateCharacter', ...asActor, sheet: SEAMANSHIP })],
    [when(isAboard, 6), () => ({ type: 'RouseCrew', ...asActor })],
    [when(isAboard && isSkilled, 6), () => ({ type: 'LayGuns', ...asActor })],
    [when(isAboard && ship.leak, 10), () => ({ type: 'MendLeak', ...asActor })],
    [
      when(isAboard && isSkilled && other, 6),
      () => ({ type: 'Outwit', ...asActor, targetId, ruse: chance.pick(RUSES) }),
    ],
    [when(isGm, 2), () => ({ type: 'SetWind', from: chance.percent(50) ? ship.heading : heading })],
    [
      when(isGm, 2),
      () => ({
        type: 'AdjustShip',
        characterId,
        heading,
        leak: chance.maybe(50, 'minor'),
        hull: chance.maybe(50, { wounded: 1 }),
      }),
    ],
    [when(isGm && !dead, 1), () => ({ type: 'RefitShip', characterId })],
    // Ships come and go, so that they do not take every blow that is meant for a creature.
    [when(isGm, dead ? 8 : 1), () => ({ type: 'RemoveCharacter', characterId })],
  ];
}
