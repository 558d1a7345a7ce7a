import { keptOnMap, sizeOf, spotNear, type Ground, type Point } from '../../../shared/game/client.ts';
import type { Encounter } from '../../../shared/game/topics/encounters/state.ts';
import { numbered } from '../../../shared/names.ts';
import type { LayoutProps } from '../../table/index.ts';

export type Staging = Pick<Encounter, 'members' | 'map' | 'partyAt'>;

const PARTY = 'party';

/** The party and each copy, on an encounter's map. Whoever has no place yet gets a free one. */
export function piecesOf({ members, partyAt }: Staging, map: Ground): LayoutProps['pieces'] {
  const across = (share: number) => ({ x: map.width * share, y: map.height / 2 });
  const pieces: LayoutProps['pieces'] = [
    {
      id: PARTY,
      name: 'The party',
      side: 'ally',
      size: 'large',
      at: partyAt ?? spotNear(map, across(1 / 3), 'large', []),
    },
  ];
  const chosen = members.flatMap(({ places = [], sheet }) =>
    places.flatMap((at) => (at ? { at, size: sizeOf(sheet) } : [])),
  );
  for (const [index, { sheet, count, portrait, places = [] }] of members.entries()) {
    for (let copy = 0; copy < count; copy++) {
      const size = sizeOf(sheet);
      const at = places[copy] ?? spotNear(map, across(2 / 3), size, [...chosen, ...pieces]);
      const name = numbered(sheet.name, count > 1 ? copy + 1 : undefined);
      pieces.push({ id: `${index}-${copy}`, name, side: sheet.side ?? 'foe', size, portrait, at });
    }
  }
  return pieces;
}

/** An encounter with every piece where it is shown, or where `placeOf` puts it. With no map it has no places. */
export function staged(staging: Staging, placeOf = (piece: { id: string; at: Point }) => piece.at): Staging {
  const { map, members } = staging;
  const places = new Map(
    map && piecesOf(staging, map).map((piece) => [piece.id, keptOnMap(map, placeOf(piece))]),
  );
  return {
    map,
    partyAt: places.get(PARTY),
    members: members.map((member, index) => ({
      ...member,
      places:
        map && Array.from({ length: member.count }, (_, copy) => places.get(`${index}-${copy}`) ?? null),
    })),
  };
}

/** On a picture, everything keeps its spot when the scale changes. */
export function withGround(staging: Staging, ground: Ground): Staging {
  const { map: was } = staging;
  const scale = was?.picture && was.picture === ground.picture ? ground.width / was.width : 1;
  const scaled = ({ x, y }: Point) => keptOnMap(ground, { x: x * scale, y: y * scale });
  const sketches = was?.sketches?.map((sketch) => ({ ...sketch, points: sketch.points.map(scaled) }));
  const { members, partyAt } = staging;
  return {
    map: { ...ground, sketches },
    partyAt: partyAt && scaled(partyAt),
    members: members.map((member) => ({ ...member, places: member.places?.map((at) => at && scaled(at)) })),
  };
}
