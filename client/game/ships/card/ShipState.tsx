// How a ship stands: on its card, on the desk, on the overlay and in lists.
import { capitalise, signed } from '../../../../shared/english.ts';
import { qualityName, STATIONS, TRACKS, type CharacterView } from '../../../../shared/game/client.ts';
import type { ShipView } from '../../../../shared/game/topics/ships/types.ts';
import { nameOf, useTable, type KindProps } from '../../../table/index.ts';
import { Badge, classes } from '../../../ui/index.ts';
import { charactersIn, gathered, groupName, stemOf } from '../../common/grouping.ts';
import { NameLists, Totals } from '../../common/sheet/StatBlock.tsx';
import type { Total } from '../../common/totals.ts';
import { DamageTrack } from '../../common/tracks.tsx';
import { TroubleList } from '../../common/TroubleList.tsx';
import { batteriesOf, describeGuns, describeLoading, isReady } from '../fleet/armament.ts';
import { isShip } from '../fleet/fleet.ts';
import { damageTo, plightOf, troublesOf } from '../fleet/troubles.ts';
import { SHORT_NAMES } from '../map/Needle.tsx';
import './ShipState.css';

export const STATION_NAMES = { deck: 'On deck', rigging: 'Aloft', below: 'Below' };

export function Summary({ character: { ship, at } }: { character: CharacterView }) {
  const { state } = useTable();
  const parts = ship && [
    ship.captainId === undefined ? 'A ship' : `Captain: ${nameOf(state, ship.captainId)}`,
    at && `heading ${SHORT_NAMES[ship.heading] ?? ''}`,
  ];
  return <p className="hint ship-summary">{parts?.filter(Boolean).join(' · ')}</p>;
}

function HullAndRigging({ ship, compact }: { ship: ShipView; compact?: boolean }) {
  return TRACKS.filter((track) => track === 'hull' || !ship.isOared).map((track) => (
    <DamageTrack key={track} name={capitalise(track)} damage={ship[track]} compact={compact} />
  ));
}

function Crew({ ship: { crew, fullCrew = 1, quality = 0 } }: { ship: ShipView }) {
  if (crew === undefined) return null;
  const words = `${crew} of ${fullCrew}, ${qualityName(quality).toLowerCase()}`;
  return (
    <div className="ship-crew line" role="img" aria-label={`Crew: ${words}`}>
      <span className="eyebrow">Crew</span>
      <div className="grow">
        <div style={{ width: `${Math.min(100, (100 * crew) / fullCrew)}%` }} />
      </div>
      <span className="track-state">{words}</span>
    </div>
  );
}

function totalsOf({ defense, toughness = 0, maneuver = 0, speed = 0, command = 0 }: ShipView): Total[] {
  if (defense === undefined) return [];
  return [
    { name: 'Defense', value: String(defense), working: '5, its crew’s quality and its command' },
    {
      name: 'Toughness',
      value: signed(toughness),
      working: 'its hull’s, as it stands',
    },
    {
      name: 'Maneuver',
      value: String(maneuver),
      working: 'the sixteenths of a circle that it can turn in a round',
    },
    { name: 'Speed', value: `${speed} ft`, working: 'in a round, with the wind off its stern' },
    { name: 'Command', value: signed(command), working: 'from its captain’s level' },
  ];
}

function Guns({ ship }: { ship: ShipView }) {
  const batteries = batteriesOf(ship);
  return (
    batteries.length > 0 && (
      <ul className="ship-guns" aria-label="Guns">
        {batteries.map((battery) => (
          <li key={battery.arc} className={classes(isReady(battery) && 'ready')}>
            <b>{capitalise(battery.arc)}</b> <span>{describeLoading(battery)}</span>{' '}
            <small>
              {battery.count < battery.of && `${battery.count} of `}
              {describeGuns(battery.of, battery.type)}
            </small>
          </li>
        ))}
      </ul>
    )
  );
}

function Company({ ship }: { ship: ShipView }) {
  const { state } = useTable();
  const lists = STATIONS.map((station) => {
    const ids = ship.aboard.flatMap((each) => (each.station === station ? each.characterId : []));
    return [STATION_NAMES[station], gathered(charactersIn(state, ids), stemOf).map(groupName)] as const;
  });
  return <NameLists lists={Object.fromEntries(lists)} />;
}

export function Tracks({ character }: { character: CharacterView }) {
  if (!isShip(character)) return null;
  const { ship, dead } = character;
  const totals = totalsOf(ship);
  return (
    <>
      <div className="card-tracks">
        <HullAndRigging ship={ship} />
      </div>
      {!dead && <Crew ship={ship} />}
      <div className="badges">
        {plightOf(character).map(
          ([tone, text]) =>
            text && (
              <Badge key={text} tone={tone} icon="warning">
                {capitalise(text)}
              </Badge>
            ),
        )}
      </div>
      {!dead && totals.length > 0 && (
        <Totals label="Its numbers" className="strip ship-totals" totals={totals} />
      )}
      {!dead && <Guns ship={ship} />}
      <Company ship={ship} />
    </>
  );
}

export function Troubles({ members }: KindProps['Troubles']) {
  const { state } = useTable();
  return (
    <TroubleList members={members} troublesOf={(each) => (isShip(each) ? troublesOf(state, each) : [])} />
  );
}

/** The desk's columns are for creatures, so it fills only the two that mean the same of a ship. */
export function Numbers({ character }: { character: CharacterView }) {
  if (!isShip(character)) return null;
  const { ship } = character;
  return (
    <>
      <dl className="roster-numbers">
        <div>
          <dt>Defense</dt> <dd>{ship.defense}</dd>
        </div>
        <div>
          <dt>Tough</dt> <dd>{signed(ship.toughness ?? 0)}</dd>
        </div>
      </dl>
      <div className="roster-tracks ship-brief">
        <HullAndRigging ship={ship} compact />
      </div>
      <p className="roster-conditions ship-damage">
        <TroubleList members={[character]} troublesOf={() => damageTo(character)} />
      </p>
    </>
  );
}

export function Plate({ character }: { character: CharacterView }) {
  return (
    character.ship && (
      <>
        <DamageTrack name="Hull" damage={character.ship.hull} compact />
        <p className="overlay-troubles cut-short">
          <Troubles members={[character]} />
        </p>
      </>
    )
  );
}
