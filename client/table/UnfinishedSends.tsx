import { useObserved } from '../browser/observable.ts';
import { Button, Notice, useHasLasted } from '../ui/index.ts';
import { useSeat } from './context.ts';
import type { Send } from './sends.ts';
import './UnfinishedSends.css';

/** Most commands are answered at once, and those are not worth a word. */
function useSlowSends() {
  const all = useObserved(useSeat().sends.all);
  const isSlow = useHasLasted(all.some(({ failure }) => !failure));
  return all.filter(({ failure }) => failure ?? isSlow);
}

/** Each command that is still waiting, and each that failed after its form had closed. */
export function UnfinishedSends() {
  const sends = useSlowSends();
  return (
    <ul className="unfinished-sends" aria-label="Unfinished commands" aria-live="polite">
      {sends.map((send) => (
        <UnfinishedSend key={send.key} send={send} />
      ))}
    </ul>
  );
}

function UnfinishedSend({ send: { key, request, label, cancel, failure } }: { send: Send }) {
  const { sends } = useSeat();
  return (
    <li className={failure ? 'line tone-red' : 'line tone-gold'}>
      <p className="grow">
        <b className="cut-short">{label}</b>{' '}
        {failure?.message ?? 'Waiting for the server. It will be sent once.'}
      </p>
      {cancel && (
        <Button small aria-label={`Cancel ${label}`} onClick={cancel}>
          Cancel
        </Button>
      )}
      {failure && (
        <Button small aria-label={`Send again: ${label}`} onClick={() => void sends.send(request, label)}>
          Send again
        </Button>
      )}
      {failure && (
        <Button small aria-label={`Dismiss ${label}`} onClick={() => sends.forget(key)}>
          Dismiss
        </Button>
      )}
    </li>
  );
}

export function WaitingNotice() {
  const waiting = useSlowSends().find(({ failure }) => !failure);
  return (
    waiting && (
      <Notice icon="clock" role="status">
        <b>{waiting.label}</b> is waiting for the server, and will be sent even if you close this.
      </Notice>
    )
  );
}
