import { useEffect } from 'react';
import { useObserved } from '../../browser/observable.ts';
import { TextField, type Bound } from '../../ui/fields/index.ts';
import { printedKey, useServerInfo } from './host-key.ts';

export const HostOnly = () => (
  <p className="hint">
    Only its host makes tables on this server. If that is you, open the link that Retcon printed when it
    started.
  </p>
);

/** Nothing, unless the server asks for a key that this browser lacks. `onChange` must keep its identity. */
export function HostKeyField({ value, onChange }: Bound<string>) {
  const server = useServerInfo();
  const printed = useObserved(printedKey);
  const known = server?.needsKey ? '' : printed;
  useEffect(() => onChange(known), [known, onChange]);
  if (server?.hostOnly) return <HostOnly />;
  return (
    server?.needsKey && (
      <TextField
        label="Host’s key"
        type="password"
        hint="This server makes tables only for those who have its key."
        value={value}
        onChange={onChange}
      />
    )
  );
}
