import { useId } from 'react';
import { classes, Icon } from '../../ui/index.ts';
import './Tile.css';

interface TileProps {
  verb: string;
  name: string;
  detail: string;
  /** What is in the way, shown in place of `detail`. It still opens, for planning and for the GM's waiver. */
  obstacle?: string;
  onClick: () => void;
}

/** A power or a technique, as a button. */
export function Tile({ verb, name, detail, obstacle, onClick }: TileProps) {
  const detailId = useId();
  return (
    <button
      type="button"
      className={classes('tile', obstacle && 'blocked')}
      aria-label={`${verb} ${name}`}
      aria-describedby={detailId}
      onClick={onClick}
    >
      <strong>{name}</strong>
      <span id={detailId}>
        {obstacle && <Icon name="lock" />} {obstacle ?? detail}
      </span>
    </button>
  );
}
