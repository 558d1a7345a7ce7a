import { Button, IconButton, Notice } from '../ui/index.ts';
import { useSeat } from './context.ts';
import type { Sender } from './useCommand.tsx';

/** Why a one-tap command did not go through. If the rules were in the way, the GM can try waiving them. */
export function SendRefusal({ sender: { failure, send, dismiss } }: { sender: Sender }) {
  const { isGm } = useSeat();
  if (!failure) return null;
  const { request, outcome } = failure;
  // The page's own notices tell of an expired command.
  if (outcome.type === 'expired') return null;
  const waivable = isGm && !request.force && outcome.code === 'rule';
  return (
    <Notice tone="red" role="alert">
      <div className="row">
        <span className="grow">{outcome.message}</span>
        <IconButton small icon="close" label="Dismiss" onClick={dismiss} />
      </div>
      {waivable && (
        <Button small onClick={() => void send(request.command, { force: true })}>
          Waive the rules
        </Button>
      )}
    </Notice>
  );
}
