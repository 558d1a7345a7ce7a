import { useId } from 'react';
import { classes, Icon } from '../../ui/index.ts';
import './Tile.css';

interface TileProps {
  verb: string;
  name: string;
  detail: string;
  /** `detail` says what is in the way. It still opens, for planning and for the GM's waiver. */
  blocked: boolean;
  onClick: () => void;
}

/** A power or a technique, as a button. */
export function Tile({ verb, name, detail, blocked, onClick }: TileProps) {
  const detailId = useId();
  return (
    <button
      type="button"
      className={classes('tile', blocked && 'blocked')}
      aria-label={`${verb} ${name}`}
      aria-describedby={detailId}
      onClick={onClick}
    >
      <strong>{name}</strong>
      <span id={detailId}>
        {blocked && <Icon name="lock" />} {detail}
      </span>
    </button>
  );
}
