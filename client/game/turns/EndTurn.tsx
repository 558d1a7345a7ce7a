import { useState } from 'react';
import { listed } from '../../../shared/english.ts';
import { SendRefusal, useCommand, useTable } from '../../table/index.ts';
import { Button, Dialog, FormActions } from '../../ui/index.ts';
import { turnKey } from '../common/waiting.ts';

/** Ends the turn of whoever is acting, after a warning if a power would lapse. Nothing, if it is not this viewer's. */
export function EndTurn() {
  const { state, plays } = useTable();
  const sender = useCommand();
  const [warnedOf, setWarnedOf] = useState<string>();
  const characterId = state.turn?.acting.find(plays);
  if (characterId === undefined) return null;
  const lapsing = listed((state.turn?.upkeepDue ?? []).flatMap((id) => state.effects[id]?.powerName ?? []));
  // If the turn passes while the warning is up, its button must not end the next one.
  const turn = turnKey(state);

  function end(id: string) {
    setWarnedOf(undefined);
    void sender.send({ type: 'EndTurn', characterId: id });
  }

  return (
    <>
      <Button
        variant="primary"
        pending={sender.pending}
        onClick={() => (lapsing ? setWarnedOf(turn) : end(characterId))}
      >
        End turn
      </Button>
      <SendRefusal sender={sender} />
      {warnedOf === turn && lapsing && (
        <Dialog title="Let a power lapse?" onClose={() => setWarnedOf(undefined)}>
          <p className="story">
            <b>{lapsing}</b> will lapse, since this turn’s upkeep is unpaid.{' '}
            {state.turn?.actionsLeft[characterId]?.length
              ? 'It can still be kept up, on the card.'
              : 'No action is left to pay it.'}
          </p>
          <FormActions>
            <Button data-autofocus onClick={() => setWarnedOf(undefined)}>
              Go back
            </Button>
            <Button variant="danger" onClick={() => end(characterId)}>
              End turn anyway
            </Button>
          </FormActions>
        </Dialog>
      )}
    </>
  );
}
