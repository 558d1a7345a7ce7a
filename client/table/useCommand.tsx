import { useEffect, useRef, useState } from 'react';
import { sameJson } from '../../shared/json.ts';
import type { Ack, Command } from '../connection/index.ts';
import { Button, Dialog, FormActions, FormNoticeContext, useOpenDialog, useTask } from '../ui/index.ts';
import { useSeat } from './context.ts';
import { describeCommand } from './describeCommand.ts';
import { onceUntrue, type Failure } from './failures.ts';
import { useDescriptors } from './screens.tsx';
import type { CommandRequest } from './sends.ts';

function SecondTimeDialog({ label, onAnswer }: { label: string; onAnswer: (again: boolean) => void }) {
  return (
    <Dialog title="Do it twice?" onClose={() => onAnswer(false)}>
      <p className="story">
        You have sent <b>{label}</b> already, and the table has not answered. If you send this too, both may
        happen.
      </p>
      <FormNoticeContext value={null}>
        <FormActions>
          <Button data-autofocus onClick={() => onAnswer(false)}>
            Just the first
          </Button>
          <Button variant="danger" onClick={() => onAnswer(true)}>
            Send this too
          </Button>
        </FormActions>
      </FormNoticeContext>
    </Dialog>
  );
}

/** Sends a command, after asking if the same action is still waiting. Resolves to nothing if it is called off. */
export function useSend() {
  const { connection, sends } = useSeat();
  const openDialog = useOpenDialog();
  const descriptors = useDescriptors();

  /** Whether the same action is waiting, or has expired and so may have happened. Resending that very one is safe. */
  const wouldRepeat = (request: CommandRequest, label: string) =>
    sends.all.get().some((each) => {
      if (each.label !== label || each.failure?.type === 'refused') return false;
      return !each.failure || !sameJson(each.request, request);
    });

  const isMeantTwice = (label: string) =>
    new Promise<boolean>((answer) => {
      openDialog((close) => (
        <SecondTimeDialog
          label={label}
          onAnswer={(again) => {
            close();
            answer(again);
          }}
        />
      ));
    });

  return async (request: CommandRequest, hasOwner: () => boolean) => {
    const { state } = connection.getSnapshot();
    const { command } = request;
    const label = state ? describeCommand(state, command, descriptors.get(command.type)) : command.type;
    if (wouldRepeat(request, label) && !(await isMeantTwice(label))) return undefined;
    return sends.send(request, label, hasOwner);
  };
}

/** Sends one command at a time. Show `refusal` beside the control, and give the control `pending`. */
export function useCommand(graceMs?: number) {
  const { connection } = useSeat();
  const sendRequest = useSend();
  const { run, pending } = useTask(graceMs);
  const [failure, setFailure] = useState<Failure>();
  useEffect(
    () => failure && onceUntrue(connection, failure, () => setFailure(undefined)),
    [connection, failure],
  );
  const isMounted = useRef(false);
  useEffect(() => {
    isMounted.current = true;
    return () => void (isMounted.current = false);
  }, []);

  /** Resolves to the ack, or to nothing if the command did not go through. */
  const send = (
    command: Command,
    { dice, force }: Omit<CommandRequest, 'command'> = {},
  ): Promise<Ack | undefined> =>
    run(async () => {
      setFailure(undefined);
      const request = { command, dice, force };
      const outcome = await sendRequest(request, () => isMounted.current);
      if (!outcome || outcome.type === 'ack') return outcome;
      setFailure({ request, outcome });
      return undefined;
    });

  return { send, pending, failure, refusal: failure?.outcome.message, dismiss: () => setFailure(undefined) };
}

export type Sender = ReturnType<typeof useCommand>;
