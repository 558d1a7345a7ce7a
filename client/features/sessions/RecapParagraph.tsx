import type { ReactNode } from 'react';
import type { RecapLine } from '../../../shared/game/client.ts';
import { Badge, classes, Icon, Prose } from '../../ui/index.ts';

export function RecapParagraph({ line, children }: { line: RecapLine; children?: ReactNode }) {
  return (
    <p className={classes('story', line.isNarration && 'narration')}>
      {/* It comes first, for a GM who is reading aloud. */}
      {line.secret && (
        <Badge tone="blue" icon="hidden">
          Secret
        </Badge>
      )}{' '}
      {line.isStarred && (
        <span className="recap-star" role="img" aria-label="Starred">
          <Icon name="star" />
        </span>
      )}
      <Prose text={line.text} /> {children}
    </p>
  );
}
