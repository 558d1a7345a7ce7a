import { wealthOf } from '../../../shared/game/client.ts';
import type { Draft } from '../../table/index.ts';
import { Tabs } from '../../ui/fields/Tabs.tsx';
import { CommandForm } from '../common/forms/index.ts';
import { BuyFields, wealthAfterBuying } from './BuyFields.tsx';
import { SellFields, wealthAfterSelling } from './SellFields.tsx';

const TABS = [
  { value: 'Buy', label: 'Buy' },
  { value: 'Sell', label: 'Sell' },
] as const;

const isBuying = (draft: Draft<'Buy'> | Draft<'Sell'>): draft is Draft<'Buy'> => draft.command.type === 'Buy';

/** Q1: one form for both commands, so that its tabs keep the focus when they swap one for the other. */
export function ShopForm(draft: Draft<'Buy'> | Draft<'Sell'>) {
  const { character, command, amending } = draft;
  const { setRequest } = draft as Draft<'Buy' | 'Sell'>;
  const wealth = wealthOf(character.sheet);
  const after = isBuying(draft)
    ? wealthAfterBuying(wealth, draft.command)
    : wealthAfterSelling(wealth, draft);
  const fields = isBuying(draft) ? <BuyFields {...draft} /> : <SellFields {...draft} />;
  return (
    <CommandForm
      dice={amending && isBuying(draft) ? ['check'] : undefined}
      verb={isBuying(draft) && draft.command.onHand ? 'Look for it' : undefined}
      summary={`Wealth ${wealth}${after === wealth ? '' : `, and then ${after}`}`}
    >
      {amending ? (
        fields
      ) : (
        <Tabs
          label="Buy or sell"
          tabs={TABS}
          value={command.type}
          onChange={(type) => setRequest({ command: { type, characterId: character.id, item: '' } })}
        >
          {fields}
        </Tabs>
      )}
    </CommandForm>
  );
}
