import {
  carriedGear,
  describeItem,
  itemDifficultyParts,
  itemRankPart,
  itemTakes,
  listedPower,
  readFeat,
  sum,
  withCount,
  type Sheet,
  type SupernaturalItem,
} from '../../../shared/game/client.ts';
import { Items, type Item } from './parts.tsx';

function describeUse(sheet: Sheet, item: SupernaturalItem): string {
  const power = listedPower(item.power ?? '');
  const [, ranks] = itemRankPart(sheet, item);
  return [
    `${describeItem(item)}.`,
    readFeat(item.feat ?? '')?.feat.text,
    power &&
      `Check ${itemTakes(item) + ranks}, save Difficulty ${sum(itemDifficultyParts(sheet, item))}. ${power.text}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Q2, Q3: the gear that has rules of its own. */
export function PaperItems({ sheet }: { sheet: Sheet }) {
  return (
    <Items
      title="Special gear"
      items={[
        ...(sheet.items ?? []).map((item): Item => [item.name, describeUse(sheet, item)]),
        ...[...carriedGear(sheet)].map(([{ name, text }, count]): Item => [withCount(name, count), text]),
      ]}
    />
  );
}
