import { useCommand, useSteady } from '../../table/index.ts';
import { IconButton, RefusalNotice } from '../../ui/index.ts';
import './StarButton.css';

/** The GM's star on an entry. */
export function StarButton({ seq }: { seq: number }) {
  const isStarred = useSteady().stars?.includes(seq) ?? false;
  const { send, pending, refusal } = useCommand();
  return (
    <>
      <IconButton
        small
        className="star-button"
        icon="star"
        label={`Star #${seq}`}
        aria-pressed={isStarred}
        pending={pending}
        onClick={() => void send({ type: 'StarEntry', seq, starred: !isStarred })}
      />
      <RefusalNotice message={refusal} />
    </>
  );
}
