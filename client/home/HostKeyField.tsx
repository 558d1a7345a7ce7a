import { getServerInfo } from '../connection/index.ts';
import { BASE } from '../site.ts';
import { useReading } from '../table/useReading.ts';
import { TextField } from '../ui/fields.tsx';

/** Nothing, unless the server asks for its host's key. */
export function HostKeyField(props: { value: string; onChange: (key: string) => void }) {
  const { value: server } = useReading(BASE, getServerInfo, 0);
  return (
    server?.needsKey && (
      <TextField
        label="Host’s key"
        type="password"
        hint="This server makes tables only for those who have its key."
        {...props}
      />
    )
  );
}
