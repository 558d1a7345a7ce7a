import { carriedGear, GRENADES } from '../../shared/game/content/gear/gear-list.ts';
import { WARES } from '../../shared/game/content/gear/ware-list.ts';
import type { TableView } from '../../shared/game/protocol.ts';
import { belongingsOf } from '../../shared/game/topics/gear/prices.ts';
import type { WholeView } from '../../shared/game/view/types.ts';
import type { Chance } from './chance.ts';
import { when } from './random-deeds.ts';
import { pointNear } from './random-map.ts';
import type { Options } from './random-play.ts';

/** Shopping, grenades and supernatural items. */
export function gearOptions(chance: Chance, view: TableView, { id: characterId, sheet }: WholeView): Options {
  const someone = () => chance.pick(Object.keys(view.characters)) ?? characterId;
  const grenades = GRENADES.filter((each) => carriedGear(sheet).has(each));
  const [item] = sheet.items ?? [];
  return [
    [
      when(grenades.length === 0, 4),
      () => ({
        type: 'UpdateCharacter',
        characterId,
        sheet: {
          feats: [...new Set([...(sheet.feats ?? []), 'ninja-weapon-training'])],
          gear: [...GRENADES.map(({ name }) => `${name} ×2`), 'Metal grips'],
          items: [
            { name: 'Idol', power: chance.pick(['cure', 'mind-link', 'ward']), charges: chance.maybe(70, 2) },
          ],
        },
      }),
    ],
    [when(!view.combat, 1), () => ({ type: 'Buy', characterId, item: chance.pick(WARES)?.id ?? 'rope' })],
    [
      when(!view.combat, 1),
      () => ({ type: 'Sell', characterId, item: chance.pick(belongingsOf(sheet))?.name ?? 'rope' }),
    ],
    [
      when(grenades.length > 0, 16),
      () => ({
        type: 'ThrowGrenade',
        characterId,
        grenade: chance.pick(grenades)?.id ?? '',
        ...(view.map
          ? { at: pointNear(chance, view, someone(), 4) }
          : { targets: [{ characterId: someone() }] }),
      }),
    ],
    [when(view.clouds.length > 0, 1), () => ({ type: 'ClearCloud', cloudId: view.clouds[0]?.id ?? '' })],
    [
      when(item?.power, 5),
      () => ({
        type: 'CastPower',
        characterId,
        power: item?.power ?? '',
        item: item?.name,
        targets: [{ characterId: someone() }],
      }),
    ],
  ];
}
