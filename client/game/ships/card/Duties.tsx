import {
  hasTrait,
  isWhole,
  STATIONS,
  type CharacterView,
  type Station,
  type WholeView,
} from '../../../../shared/game/client.ts';
import { SendRefusal, useCommand, useDescriptor, useTable, type Sender } from '../../../table/index.ts';
import { Button, classes, Menu } from '../../../ui/index.ts';
import { useOpenForm } from '../../common/controls/useOpenForm.tsx';
import { describeOdds } from '../../common/forms/index.ts';
import { whyHelpless } from '../../common/helpless.ts';
import { batteriesOf } from '../fleet/armament.ts';
import { shipCarrying, type Vessel } from '../fleet/fleet.ts';
import { obviousShip } from '../fleet/aiming.ts';
import { STATION_NAMES } from './ShipState.tsx';
import { useOrder, type Order } from './useOrder.ts';

const GOING = { deck: 'Go on deck', rigging: 'Go aloft', below: 'Go below' };

function Duty({ command, sender }: { command: Order; sender: Sender }) {
  const { label } = useDescriptor(command.type);
  const { result, refusal, give } = useOrder(command, sender);
  return (
    <Button
      small
      className={classes('ship-deed', refusal && 'blocked')}
      title={refusal}
      detail={refusal ? 'See why not' : describeOdds(result) || '\u00a0'}
      pending={sender.pending}
      onClick={give}
    >
      {label}
    </Button>
  );
}

function DutiesAboard({ hand, vessel }: { hand: WholeView; vessel: Vessel }) {
  const { state } = useTable();
  const sender = useCommand();
  const open = useOpenForm();
  const { id: characterId, name } = hand;
  const { ship } = vessel;
  const station = ship.aboard.find((each) => each.characterId === characterId)?.station ?? 'deck';
  const goTo = (to?: Station) =>
    sender.send({ type: 'GoAboard', characterId, shipId: to ? vessel.id : null, station: to });
  const ruse = hasTrait(hand, 'outwits-captains') ? 'confuse' : hasTrait(hand, 'knows-the-coast') && 'hide';
  const duties = [
    'RouseCrew',
    (ship.guns === undefined || batteriesOf(ship).length > 0) && 'LayGuns',
    ship.leak !== null && 'MendLeak',
  ] as const;

  return (
    <section className="stack tight" aria-label={`${name} aboard`}>
      <div className="line spread">
        <span className="eyebrow">
          {vessel.name} · {STATION_NAMES[station]}
        </span>
        <Menu
          small
          variant="quiet"
          icon="more"
          label={`More for ${name} aboard`}
          items={[
            {
              label: 'Rouse the crew another way…',
              onSelect: () => open({ type: 'RouseCrew', characterId }),
            },
            ...STATIONS.map((to) => to !== station && { label: GOING[to], onSelect: () => goTo(to) }),
            { label: 'Leave the ship', onSelect: () => goTo() },
          ]}
        />
      </div>
      {!vessel.dead && (
        <div className="row card-actions">
          {duties.map((type) => type && <Duty key={type} command={{ type, characterId }} sender={sender} />)}
          {ruse && (
            <Button
              small
              onClick={() =>
                open({ type: 'Outwit', characterId, targetId: obviousShip(state, vessel), ruse })
              }
            >
              Outwit
            </Button>
          )}
        </div>
      )}
      <SendRefusal sender={sender} />
    </section>
  );
}

/** Y6: what someone aboard can do for their ship, for whoever plays them. */
export function Duties({ character }: { character: CharacterView }) {
  const { state, plays } = useTable();
  const vessel = shipCarrying(state, character.id);
  if (!vessel || !isWhole(character) || !plays(character.id) || whyHelpless(character)) return null;
  return <DutiesAboard hand={character} vessel={vessel} />;
}
