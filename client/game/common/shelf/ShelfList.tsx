import { useId, useState } from 'react';
import { bind, Select, TextField } from '../../../ui/fields/index.ts';
import { classes } from '../../../ui/index.ts';
import { isFound, LEVEL_OPTIONS, typeOptions, type Search, type ShelfEntry } from './entries.ts';

interface ShelfListProps {
  entries: readonly ShelfEntry[];
  /** The one that it starts narrowed to. */
  type?: string;
  picked: ShelfEntry;
  onPick: (entry: ShelfEntry) => void;
}

export function ShelfList({ entries, type = '', picked, onPick }: ShelfListProps) {
  const id = useId();
  const [search, setSearch] = useState<Search>({ words: '', type, band: '' });
  const found = entries.filter((entry) => isFound(entry, search));
  const { field } = bind(search, narrow);

  /** What would be added is kept among what is shown. */
  function narrow(fields: Partial<Search>) {
    const next = { ...search, ...fields };
    const first = entries.find((entry) => isFound(entry, next));
    setSearch(next);
    if (first && !isFound(picked, next)) onPick(first);
  }

  return (
    <div className="shelf-finder">
      <TextField
        label="Search the shelf"
        hideLabel
        placeholder="Search by name, type or level"
        {...field('words')}
      />
      <Select label="Of type" hideLabel options={typeOptions(entries)} {...field('type')} />
      <Select label="Of level" hideLabel options={LEVEL_OPTIONS} {...field('band')} />
      {found.length === 0 ? (
        <p className="hint" role="status">
          Nothing on the shelf fits that search.
        </p>
      ) : (
        <div className="shelf-list" role="radiogroup" aria-label="On the shelf">
          {found.map((entry, index) => (
            <label key={entry.name} className={classes('line spread', entry === picked && 'chosen')}>
              <input
                type="radio"
                name={id}
                aria-label={entry.name}
                aria-describedby={`${id}-${index}`}
                checked={entry === picked}
                onChange={() => onPick(entry)}
              />
              <b>{entry.name}</b> <small id={`${id}-${index}`}>{entry.summary}</small>
            </label>
          ))}
        </div>
      )}
    </div>
  );
}
