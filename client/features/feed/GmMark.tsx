import type { FeedEntry } from '../../connection/index.ts';
import { Icon } from '../../ui/index.ts';
import './GmMark.css';

/** Marks the GM's own talk and rolls with something that no player's name can imitate. */
export function GmMark({ entry: { kind, by } }: { entry: FeedEntry }) {
  if (kind !== 'talk' || by !== 'gm') return null;
  return (
    <span className="gm-mark" role="img" aria-label="From the GM" title="From the GM">
      <Icon name="shield" />
    </span>
  );
}
