import { signed } from '../../../../shared/english.ts';
import type { Sheet, Ship } from '../../../../shared/game/client.ts';
import type { Bound } from '../../../ui/fields/index.ts';
import { Disclosure } from '../../../ui/index.ts';
import { NameLists } from '../../common/sheet/StatBlock.tsx';
import { describeGuns } from '../fleet/armament.ts';
import { NumberFields, OwnerField, QualityField } from './ShipFields.tsx';

const PLACES = [
  ['broadside', 'on each side'],
  ['fore', 'fore'],
  ['aft', 'aft'],
] as const;

const listsOf = ({ speed, toughness, maneuver, crew, guns = {} }: Ship) => ({
  Numbers: [
    `speed ${speed} ft`,
    `Toughness ${signed(toughness)}`,
    `maneuver ${maneuver}`,
    `a crew of ${crew}`,
  ],
  Guns: PLACES.flatMap(([mount, where]) => {
    const battery = guns[mount];
    return battery ? `${describeGuns(battery.count, battery.type)} ${where}` : [];
  }),
});

export function ShipPicker({ isNpc, ...bound }: Bound<Sheet> & { isNpc?: boolean }) {
  const { value: sheet, onChange } = bound;
  return (
    sheet.ship && (
      <>
        <OwnerField {...bound} isNpc={isNpc} />
        <div className="columns">
          <QualityField value={sheet.ship} onChange={(ship) => onChange({ ...sheet, ship })} />
        </div>
        <div>
          <NameLists lists={listsOf(sheet.ship)} />
        </div>
        <Disclosure summary="Change its numbers">
          <NumberFields {...bound} />
        </Disclosure>
      </>
    )
  );
}
