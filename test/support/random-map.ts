import { keptOnMap } from '../../shared/game/model/geometry.ts';
import type { Point } from '../../shared/game/model/map.ts';
import type { SheetChanges } from '../../shared/game/model/sheet.ts';
import { SIDES } from '../../shared/game/model/terms.ts';
import type { TableView } from '../../shared/game/protocol.ts';
import type { GameCommand } from '../../shared/game/topics/index.ts';
import type { WholeView } from '../../shared/game/view/types.ts';
import type { Chance } from './chance.ts';
import { pictureId } from './game-table.ts';
import { when } from './random-deeds.ts';
import type { Options } from './random-play.ts';

/** Small, so that people are often in reach of each other. */
export const SMALL_MAP = { type: 'SetMap', width: 60, height: 40, place: true } as const;

export function pointNear(chance: Chance, { map, characters }: TableView, id = '', feet = 10): Point {
  const { x, y } = characters[id]?.at ?? { x: 30, y: 20 };
  return keptOnMap(map ?? SMALL_MAP, { x: x + chance.int(-feet, feet), y: y + chance.int(-feet, feet) / 2 });
}

export function mapOptions(chance: Chance, view: TableView, actor: WholeView, isGm: boolean): Options {
  const { map } = view;
  const everyone = Object.keys(view.characters);
  const characterId = chance.pick(everyone) ?? actor.id;
  const somewhere = () => pointNear(chance, view, chance.pick(everyone));
  const sketch = { points: [somewhere(), somewhere()], text: chance.maybe(30, 'Reef') };
  const asGm = (weight: number) => when(isGm && map, weight);
  return [
    [
      when(actor.at, 25),
      () => ({ type: 'Move', characterId: actor.id, to: somewhere(), via: chance.maybe(20, [somewhere()]) }),
    ],
    [
      when(isGm, map ? 1 : 8),
      () => ({
        ...SMALL_MAP,
        width: chance.pick([40, 60, 150]),
        grid: chance.maybe(50, true),
        picture: chance.maybe(50, pictureId(3)),
        sketches: chance.maybe(30, [sketch]),
      }),
    ],
    [asGm(1), () => ({ type: 'RemoveMap' })],
    [asGm(6), () => ({ type: 'PlaceToken', characterId, at: chance.percent(85) ? somewhere() : null })],
    [
      asGm(3),
      () => ({
        type: 'PlaceTokens',
        tokens: [...new Set([characterId, ...chance.some(everyone, 2)])].map((id) => ({ characterId: id })),
      }),
    ],
    [asGm(2), () => ({ type: 'DrawOnMap', ...sketch })],
    [asGm(when(map?.sketches.length, 2)), () => ({ type: 'EraseFromMap' })],
    [
      asGm(3),
      () => ({ type: 'DealDamage', at: somewhere(), radius: 10, damageBonus: 2, lethal: false, area: true }),
    ],
    [
      asGm(2),
      () => ({
        type: 'UpdateCharacter',
        characterId,
        sheet: chance.pick<SheetChanges>([{ side: chance.pick(SIDES) }, { size: 'huge' }, { speed: 15 }]),
      }),
    ],
  ];
}

/** A command as it might be sent where there is a map. */
export function onTheMap(chance: Chance, view: TableView, command: GameCommand): GameCommand {
  if (!view.map) return command;
  const at = pointNear(chance, view, chance.pick(Object.keys(view.characters)));
  switch (command.type) {
    case 'Attack':
    case 'Maneuver':
    case 'FirstAid':
      return { ...command, approach: chance.maybe(75, true) };
    case 'CastPower':
      return chance.percent(25)
        ? { ...command, targets: undefined, widen: chance.maybe(60, true), at }
        : command;
    case 'UseTrait':
      return chance.percent(50) ? { ...command, targets: undefined, at } : command;
    case 'UseTechnique':
      return chance.percent(30) ? { ...command, targetId: undefined, targets: undefined, at } : command;
    case 'PrepareEncounter':
      return {
        ...command,
        map: { width: 50, height: 50 },
        members: command.members.map((member) => ({ ...member, places: [{ x: 10, y: 10 }] })),
      };
    default:
      return command;
  }
}
