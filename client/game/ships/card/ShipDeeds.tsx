import { useState, type ReactNode } from 'react';
import { signed } from '../../../../shared/english.ts';
import type { CharacterView, RollsPreview } from '../../../../shared/game/client.ts';
import {
  SendRefusal,
  useCommand,
  usePressed,
  useTable,
  type CommandOf,
  type Sender,
} from '../../../table/index.ts';
import { namedOptions, Select } from '../../../ui/fields/index.ts';
import { Button, classes, Disclosure, IconButton, Notice } from '../../../ui/index.ts';
import { useOpenForm } from '../../common/controls/useOpenForm.tsx';
import { percent } from '../../common/forms/index.ts';
import { useOwnHeroes } from '../../common/ownHeroes.ts';
import { isMeasured, nearestFirst, relationOf } from '../../common/targets.ts';
import { isActing, isWaiting } from '../../common/waiting.ts';
import { volleyAt } from '../fleet/aiming.ts';
import { ARC_NAMES, batteriesOf, isReady } from '../fleet/armament.ts';
import { commands, isShip, shipCarrying, shipsIn, type Vessel } from '../fleet/fleet.ts';
import { Duties } from './Duties.tsx';
import { useOrder, type Order } from './useOrder.ts';
import '../../common/controls/blow-row.css';

/** The ships that this viewer could send against someone, the nearest first. The GM's wait for their turn. */
function useShipsAgainst(target: CharacterView): Vessel[] {
  const table = useTable();
  const { state, isGm } = table;
  const able = shipsIn(state).filter(
    (each) =>
      !each.dead &&
      commands(table, each) &&
      relationOf(each, target) !== 'friend' &&
      !(isGm && isWaiting(state, each.id)),
  );
  const acting = able.filter(({ id }) => isActing(state, id));
  return target.dead ? [] : nearestFirst(target, acting.length > 0 ? acting : able);
}

/** The chance to hit, or only the bonus where the Defense is secret, and what the map settled. */
function describeVolley({ rolls: [attack], ship }: RollsPreview): string {
  const chance = typeof attack?.odds === 'number' ? percent(attack.odds) : signed(attack?.bonus ?? 0);
  return [`${chance} to hit`, ship?.distance !== undefined && `${ship.distance} ft`, ship?.raking && 'raking']
    .filter(Boolean)
    .join(' · ');
}

function Volley({ command, sender }: { command: CommandOf<'FireGuns'>; sender: Sender }) {
  const { press } = usePressed();
  const { result, refusal, ahead, openForm, give } = useOrder(command, sender, () => press(undefined));
  const arc = command.arc ?? result?.ship?.arc;
  const guns = arc ? ARC_NAMES[arc] : 'guns';
  return (
    <div className="blow-row">
      <Button
        className={classes('blow', refusal !== undefined && 'blocked')}
        variant={ahead || refusal ? 'plain' : 'primary'}
        detail={refusal ?? (result && describeVolley(result))}
        pending={sender.pending}
        onClick={give}
      >
        Fire the {guns}
      </Button>
      <IconButton icon="more" label={`More options for the ${guns}`} onClick={openForm} />
    </div>
  );
}

/** It is offered only if the rules would allow it. With `asks`, it goes through its form. */
function OtherOrder(props: { label: string; command: Order; sender: Sender; asks?: boolean }) {
  const { label, command, sender, asks } = props;
  const { press } = usePressed();
  const { result, openForm, give } = useOrder(command, sender, () => press(undefined));
  return (
    result && (
      <Button small pending={sender.pending} onClick={asks ? openForm : give}>
        {label}
      </Button>
    )
  );
}

function OrdersAgainst({ vessel, target }: { vessel: Vessel; target: Vessel }) {
  const { state } = useTable();
  const sender = useCommand();
  const aimed = { characterId: vessel.id, targetId: target.id };
  const batteries = batteriesOf(vessel.ship);
  const isSettled = isMeasured(state, vessel, [target.id]);
  // The map says which guns bear. With none, each arc is a button.
  const arcs = isSettled ? batteries.slice(0, 1).map(() => undefined) : batteries.map(({ arc }) => arc);
  return (
    <>
      {arcs.map((arc) => (
        <Volley key={arc ?? ''} command={{ type: 'FireGuns', ...aimed, arc }} sender={sender} />
      ))}
      <div className="row card-actions pressed-tools">
        {batteries.some(isReady) && (
          <OtherOrder
            label="Fire at the rigging"
            command={{ ...volleyAt(state, vessel, target.id), aim: 'rigging' }}
            sender={sender}
            asks={!isSettled}
          />
        )}
        <OtherOrder label="Ram" command={{ type: 'Ram', ...aimed }} sender={sender} asks />
        <OtherOrder label="Board" command={{ type: 'Board', ...aimed }} sender={sender} />
      </div>
      <SendRefusal sender={sender} />
    </>
  );
}

/** In a ship's panel: the orders of whatever ship can act against it, or the duties of this viewer's heroes aboard it. */
export function ShipDeeds({ target, usual }: { target: CharacterView; usual: ReactNode }) {
  const { state } = useTable();
  const ships = useShipsAgainst(target);
  const hands = useOwnHeroes().filter(({ id }) => shipCarrying(state, id) === target);
  const [chosenId, choose] = useState<string>();
  const vessel = ships.find(({ id }) => id === chosenId) ?? ships[0];
  if (!isShip(target)) return null;
  return (
    <>
      {vessel &&
        (isWaiting(state, vessel.id) ? (
          <Notice tone="blue" icon="clock">
            It is not {vessel.name}’s turn, but you can plan it.
          </Notice>
        ) : (
          <h3 className="eyebrow">{vessel.name} can</h3>
        ))}
      {vessel && ships.length > 1 && (
        <Select
          label="Which ship"
          hideLabel
          options={namedOptions(ships)}
          value={vessel.id}
          onChange={choose}
        />
      )}
      {vessel && <OrdersAgainst key={`${vessel.id} ${target.id}`} vessel={vessel} target={target} />}
      {hands.map((hand) => (
        <Duties key={hand.id} character={hand} />
      ))}
      {usual && hands.length === 0 && !target.dead && (
        <Disclosure summary="Weapons and powers">{usual}</Disclosure>
      )}
    </>
  );
}

/** In the panel of a creature that is aboard no ship, such as a sea serpent. */
export function FireAt({ character }: { character: CharacterView }) {
  const { state } = useTable();
  const open = useOpenForm();
  const vessel = useShipsAgainst(character).find(({ ship }) => batteriesOf(ship).some(isReady));
  if (!vessel || isShip(character) || shipCarrying(state, character.id)) return null;
  return (
    <Button small onClick={() => open(volleyAt(state, vessel, character.id))}>
      Fire {vessel.name}’s guns
    </Button>
  );
}
