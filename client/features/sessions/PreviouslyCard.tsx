import { abridged, sessionDay, sessionName } from '../../../shared/game/client.ts';
import { useStoryMoves, useTable } from '../../table/index.ts';
import { Button, IconButton } from '../../ui/index.ts';
import { PlayStars } from '../show/PlayStars.tsx';
import { RecapParagraph } from './RecapParagraph.tsx';
import { useRecap } from './useRecap.ts';
import './Sessions.css';

/** The card stands above the hero, and the whole recap is a press away. */
const LONGEST_LINE = 400;

export function PreviouslyCard({ number, onClose }: { number: number; onClose: () => void }) {
  const { show } = useStoryMoves();
  const { value: recap } = useRecap(number);
  const { state, isGm } = useTable();
  const isCurrent = state.session.number === number;
  if (!recap) return null;
  const lines = recap.scenes.flatMap((scene) => scene.lines).filter(({ isKey }) => isKey);
  // The GM may have started this session days before it is played.
  if (lines.length === 0)
    return isCurrent && number > 1 && <PreviouslyCard number={number - 1} onClose={onClose} />;

  return (
    <section className="previously panel stack tight" aria-label="Previously">
      <div className="row spread">
        <h2 className="title">Previously</h2>
        <IconButton
          small
          icon="close"
          label="Put away Previously"
          onClick={({ currentTarget }) => {
            currentTarget.closest<HTMLElement>('.pane')?.focus();
            onClose();
          }}
        />
      </div>
      <p className="eyebrow">
        {sessionName(recap)} · {sessionDay(recap)}
      </p>
      {lines.map((line, index) => (
        <RecapParagraph key={index} line={{ ...line, text: abridged(line.text, LONGEST_LINE) }} />
      ))}
      <div className="row">
        <Button small icon="book" onClick={() => show({ tab: 'sessions', session: number })}>
          Read the whole recap
        </Button>
        {isGm && recap.starred.length > 0 && <PlayStars session={number} />}
      </div>
    </section>
  );
}
