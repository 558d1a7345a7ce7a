import { useId } from 'react';
import { capitalise } from '../../../shared/english.ts';
import { classes } from '../../ui/index.ts';
import '../common/shelf/ShelfForm.css';
import './GoodsList.css';

export interface Row {
  item: string;
  name: string;
  detail: string;
}

interface GoodsListProps {
  label: string;
  rows: readonly Row[];
  picked: string;
  onPick: (item: string) => void;
}

export function GoodsList({ label, rows, picked, onPick }: GoodsListProps) {
  const id = useId();
  return (
    <div className="shelf-list" role="radiogroup" aria-label={label}>
      {rows.map(({ item, name, detail }, index) => (
        <label key={item} className={classes('line spread', item === picked && 'chosen')}>
          <input
            type="radio"
            name={id}
            aria-label={name}
            aria-describedby={`${id}-${index}`}
            checked={item === picked}
            onChange={() => onPick(item)}
          />
          <b>{capitalise(name)}</b> <small id={`${id}-${index}`}>{detail}</small>
        </label>
      ))}
    </div>
  );
}
