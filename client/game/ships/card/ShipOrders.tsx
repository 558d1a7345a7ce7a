import { isWhole, type CharacterView } from '../../../../shared/game/client.ts';
import { SendRefusal, useCommand, useTable, type Sender } from '../../../table/index.ts';
import { namedOptions, OptionalSelect } from '../../../ui/fields/index.ts';
import { Button } from '../../../ui/index.ts';
import { useOpenForm } from '../../common/controls/useOpenForm.tsx';
import { isHero } from '../../common/grouping.ts';
import { useOwnHeroes } from '../../common/ownHeroes.ts';
import { feetBetween } from '../../common/targets.ts';
import { isWaiting } from '../../common/waiting.ts';
import { obviousShip, volleyAt } from '../fleet/aiming.ts';
import { batteriesOf } from '../fleet/armament.ts';
import { captainsFor, commands, isShip, shipCarrying, type Vessel } from '../fleet/fleet.ts';
import { SeaMap } from './SeaMap.tsx';
import type { Order } from './useOrder.ts';

/** What its captain can have it do. Each opens a form, and the panel of a foe has the quick way. */
function Helm({ vessel }: { vessel: Vessel }) {
  const { state } = useTable();
  const open = useOpenForm();
  const { id: characterId, ship, at } = vessel;
  const targetId = obviousShip(state, vessel);
  const orders: Record<string, Order | false | undefined> = {
    Fire: batteriesOf(ship).length > 0 && volleyAt(state, vessel, targetId),
    Sail: at && { type: 'Sail', characterId, heading: ship.heading },
    Tack: ship.canTack && ship.helm && state.sea.wind !== null && { type: 'Tack', characterId },
    Ram: { type: 'Ram', characterId, targetId },
    Board: { type: 'Board', characterId, targetId },
  };
  return (
    <div className="row card-actions" role="group" aria-label={`Orders for ${vessel.name}`}>
      {Object.entries(orders).map(
        ([label, order]) =>
          order && (
            <Button key={label} small aria-haspopup="dialog" onClick={() => open(order)}>
              {label}
            </Button>
          ),
      )}
    </div>
  );
}

/** A player is offered it while their hero could get there. */
function GoAboard(props: { hero: CharacterView; shipId: string; isNamed: boolean; sender: Sender }) {
  const { hero, shipId, isNamed, sender } = props;
  const { state } = useTable();
  const feet = state.combat ? feetBetween(state, hero, state.characters[shipId]) : undefined;
  if (isWaiting(state, hero.id) || (isWhole(hero) && (feet ?? 0) > hero.speed)) return null;
  return (
    <Button
      small
      pending={sender.pending}
      onClick={() => void sender.send({ type: 'GoAboard', characterId: hero.id, shipId })}
    >
      {isNamed ? `${hero.name} goes aboard` : 'Go aboard'}
    </Button>
  );
}

/** Who commands it and who is aboard. A player chooses only for their own heroes. */
function Manning({ vessel }: { vessel: Vessel }) {
  const { state, isGm, plays } = useTable();
  const sender = useCommand();
  const open = useOpenForm();
  const own = useOwnHeroes();
  const { id: shipId, ship, side } = vessel;
  const party = Object.values(state.characters).filter(isHero);
  const ashore = (isGm ? (side === 'ally' ? party : []) : own).filter(
    ({ id, dead }) => !dead && shipCarrying(state, id) !== vessel,
  );
  const aboard = party.filter(({ id }) => shipCarrying(state, id) === vessel);
  const moveAll = (label: string, heroes: CharacterView[], to: string | null) => (
    <Button
      small
      icon="people"
      pending={sender.pending}
      onClick={() =>
        void sender.send({ type: 'GoAboard', characterIds: heroes.map(({ id }) => id), shipId: to })
      }
    >
      {label}
    </Button>
  );

  return (
    <>
      {isGm && (
        <OptionalSelect
          label="Captain"
          none="No one"
          options={namedOptions(captainsFor(state, vessel))}
          value={ship.captainId}
          onChange={(captainId = '') =>
            void sender.send({ type: 'SetCaptain', characterId: shipId, captainId: captainId || null })
          }
        />
      )}
      <div className="row card-actions pressed-tools">
        {isGm && ashore.length > 0 && moveAll('Party aboard', ashore, shipId)}
        {isGm && aboard.length > 0 && !state.combat && moveAll('Party ashore', aboard, null)}
        {isGm ? (
          <Button small onClick={() => open({ type: 'GoAboard', characterIds: [], shipId })}>
            Put aboard
          </Button>
        ) : (
          ashore.map((hero) => (
            <GoAboard key={hero.id} hero={hero} shipId={shipId} isNamed={own.length > 1} sender={sender} />
          ))
        )}
        {isGm && <SeaMap shipId={shipId} sender={sender} />}
        {plays(shipId) && isWhole(vessel) && (
          <Button
            small
            icon="pencil"
            onClick={() => open({ type: 'UpdateCharacter', characterId: shipId, sheet: {} })}
          >
            Edit the ship
          </Button>
        )}
      </div>
      <SendRefusal sender={sender} />
    </>
  );
}

export function ShipOrders({ character }: { character: CharacterView }) {
  const table = useTable();
  if (!isShip(character) || !table.canAct || character.dead) return null;
  return (
    <>
      {commands(table, character) && <Helm vessel={character} />}
      <Manning vessel={character} />
    </>
  );
}
