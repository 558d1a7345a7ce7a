import { freeName } from '../../../../shared/names.ts';
import type { SupernaturalItem } from '../../../../shared/game/client.ts';
import { Fieldset, ifAny, NameField, withItemAt, withoutItemAt } from '../../../ui/fields/index.ts';
import { Button, IconButton } from '../../../ui/index.ts';
import type { Editing } from './BasicFields.tsx';
import { ItemContents } from './CraftFields.tsx';

export function ItemFields({ sheet, change }: Editing) {
  const { items = [] } = sheet;
  const set = (next: SupernaturalItem[]) => change({ items: ifAny(next) });
  const taken = items.map(({ name }) => name);
  return (
    <Fieldset label="Supernatural items">
      {items.length > 0 && (
        <ul>
          {items.map(({ name, ...contents }, index) => (
            <li key={index} className="sheet-row with-button">
              <div className="stack tight">
                <NameField
                  label="The item’s name"
                  required
                  value={name}
                  onChange={(next) => set(withItemAt(items, index, { name: next, ...contents }))}
                />
                <ItemContents
                  sheet={sheet}
                  value={contents}
                  onChange={(next) => set(withItemAt(items, index, { name, ...next }))}
                />
              </div>
              <IconButton
                small
                icon="close"
                label={`Remove ${name || 'the item'}`}
                onClick={() => set(withoutItemAt(items, index))}
              />
            </li>
          ))}
        </ul>
      )}
      <div className="row">
        <Button small icon="spark" onClick={() => set([...items, { name: freeName('Amulet', taken) }])}>
          Add an item
        </Button>
      </div>
    </Fieldset>
  );
}
