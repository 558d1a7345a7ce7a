import { namedOptions } from '../../forms/options.ts';
import { useTable } from '../../table/context.ts';
import { Button } from '../../ui/Button.tsx';
import { PickMany } from '../../ui/Chips.tsx';
import './shortcut.css';

export function Who({ ids, onChange }: { ids: readonly string[]; onChange: (ids: string[]) => void }) {
  const { state } = useTable();
  const everyone = Object.values(state.characters);
  const living = everyone.filter(({ dead }) => !dead);
  const groups = {
    Everyone: living,
    Heroes: living.filter(({ kind }) => kind === 'hero'),
    'No one': [],
  };
  return (
    <div className="stack tight">
      <PickMany
        label="Who"
        options={namedOptions(
          everyone.map(({ id, name }) => ({
            id,
            name: state.hidden.includes(id) ? `${name} (hidden)` : name,
          })),
        )}
        values={ids}
        onChange={onChange}
      />
      <div className="row">
        {Object.entries(groups).map(([name, group]) => (
          <Button
            key={name}
            small
            variant="quiet"
            className="shortcut"
            onClick={() => onChange(group.map(({ id }) => id))}
          >
            {name}
          </Button>
        ))}
      </div>
    </div>
  );
}
