import { saleValueOf, wealthOf, withCount } from '../../../shared/game/client.ts';
import { belongingsOf, wealthGained } from '../../../shared/game/topics/gear/prices.ts';
import type { Draft } from '../../table/index.ts';
import { OptionalStepper } from '../../ui/fields/index.ts';
import { Empty } from '../../ui/index.ts';
import { gathered } from '../common/grouping.ts';
import { GoodsList } from './GoodsList.tsx';

const pickedIn = ({ character, command }: Draft<'Sell'>) =>
  belongingsOf(character.sheet).find(({ name }) => name === command.item);

export const wealthAfterSelling = (wealth: number, draft: Draft<'Sell'>) =>
  wealth + wealthGained(wealth, draft.command.cost ?? pickedIn(draft)?.cost ?? 0);

export function SellFields(draft: Draft<'Sell'>) {
  const { character, command, change, field } = draft;
  const wealth = wealthOf(character.sheet);
  const brings = (cost: number) => {
    const gain = wealthGained(wealth, cost);
    return `Worth ${saleValueOf(cost)}, ${gain > 0 ? `+${gain} Wealth` : 'no gain'}`;
  };
  const rows = gathered(belongingsOf(character.sheet), ({ name }) => name).map((alike) => {
    const [{ name, cost }] = alike;
    const count = alike.reduce((total, each) => total + each.count, 0);
    return {
      item: name,
      name: withCount(name, count),
      detail: cost === undefined ? 'The GM prices it' : brings(cost),
    };
  });
  if (rows.length === 0) return <Empty title="Nothing to sell">There is no gear on the sheet.</Empty>;
  const picked = pickedIn(draft);
  return (
    <div className="shelf shop">
      <GoodsList
        label="What to sell"
        rows={rows}
        picked={command.item}
        onPick={(item) => change({ item, cost: undefined })}
      />
      <div className="stack">
        {picked && <h3>{picked.name}</h3>}
        <p className="hint">
          A thing is worth 3 less than it costs new. It raises Wealth if that is more than you have, or is 15
          or more.
        </p>
        {picked && (
          <OptionalStepper
            label="Its cost when new"
            min={0}
            max={200}
            placeholder={picked.cost}
            {...field('cost')}
          />
        )}
      </div>
    </div>
  );
}
