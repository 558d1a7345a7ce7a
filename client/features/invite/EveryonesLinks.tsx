import { useRef, useState } from 'react';
import { useLive } from '../../table/index.ts';
import { CopyField } from '../../ui/fields/CopyField.tsx';
import { Button, Dialog, FormActions, Progress, RefusalNotice } from '../../ui/index.ts';
import { Reach } from './Reach.tsx';
import { useAddress } from './useAddress.ts';
import { useLinks } from './useLinks.ts';

/** Every link but the GM's own, to copy singly or all at once. */
export function EveryonesLinks({ onClose }: { onClose: () => void }) {
  const live = useLive();
  const { value: links, error } = useLinks();
  const { address, linkOf } = useAddress();
  const rows = links && [
    ...Object.values(live.state?.seats ?? {}).flatMap(({ id, name }) => {
      const token = links.seats[id];
      return token ? { label: name, value: linkOf(token) } : [];
    }),
    { label: 'New players', value: linkOf(links.invite) },
    { label: 'Spectators', value: linkOf(links.spectator) },
  ];

  return (
    <Dialog title="Everyone’s links" onClose={onClose}>
      <RefusalNotice message={error} />
      {rows && address ? (
        <>
          <p className="story">
            Send each player their own. Whoever has it plays as them, and reads their whispers.
          </p>
          <Reach address={address} />
          {rows.map((row) => (
            <CopyField key={row.value} {...row} />
          ))}
          <FormActions>
            <CopyAll text={rows.map(({ label, value }) => `${label}: ${value}`).join('\n\n')} />
          </FormActions>
        </>
      ) : (
        !error && <Progress label="Fetching the links" />
      )}
    </Dialog>
  );
}

function CopyAll({ text }: { text: string }) {
  const area = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();

  function copy(button: HTMLElement) {
    area.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- the clipboard API is missing over plain HTTP
    if (document.execCommand('copy')) setCopied(text);
    button.focus();
  }

  return (
    <>
      <textarea ref={area} className="visually-hidden" aria-hidden tabIndex={-1} readOnly value={text} />
      <Button
        variant="primary"
        icon={copied === text ? 'check' : 'copy'}
        onClick={({ currentTarget }) => copy(currentTarget)}
      >
        <span aria-live="polite">{copied === text ? 'All copied' : 'Copy them all'}</span>
      </Button>
    </>
  );
}
