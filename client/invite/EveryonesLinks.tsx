import { useRef, useState } from 'react';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { FormActions } from '../ui/Form.tsx';
import { RefusalNotice } from '../ui/Notice.tsx';
import { Progress } from '../ui/Progress.tsx';
import { Reach } from './Reach.tsx';
import { useAddress } from './useAddress.ts';
import { useLinks } from './useLinks.ts';

/** Every link but the GM's own, in one text. */
export function EveryonesLinks({ onClose }: { onClose: () => void }) {
  const { live } = useTable();
  const { value: links, error } = useLinks();
  const { address, linkOf } = useAddress();
  const area = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();

  const text =
    links &&
    [
      ...Object.values(live.state?.seats ?? {}).flatMap(({ id, name }) => {
        const token = links.seats[id];
        return token ? `${name}: ${linkOf(token)}` : [];
      }),
      `New players: ${linkOf(links.invite)}`,
      `Spectators: ${linkOf(links.spectator)}`,
    ].join('\n\n');

  function copy() {
    area.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- the clipboard API is missing over plain HTTP
    if (document.execCommand('copy')) setCopied(text);
  }

  return (
    <Dialog title="Everyone’s links" onClose={onClose}>
      <RefusalNotice message={error} />
      {text && address ? (
        <>
          <Reach address={address} />
          <Field
            label="Links"
            hint="Send each player their own line. Whoever has it plays as them, and reads their whispers."
          >
            {(control) => (
              <textarea {...control} ref={area} className="input" rows={9} readOnly value={text} />
            )}
          </Field>
          <FormActions>
            <Button data-autofocus variant="primary" icon={copied === text ? 'check' : 'copy'} onClick={copy}>
              <span aria-live="polite">{copied === text ? 'Copied' : 'Copy them all'}</span>
            </Button>
          </FormActions>
        </>
      ) : (
        !error && <Progress label="Fetching the links" />
      )}
    </Dialog>
  );
}
