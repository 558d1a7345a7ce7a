import { CopyField } from '../../ui/fields/CopyField.tsx';
import type { Labelled } from '../../ui/fields/index.ts';
import { lazyPart, Part } from '../../ui/index.ts';

const QrCode = lazyPart(async () => (await import('./QrCode.tsx')).QrCode);

/** A link, to copy or to scan. */
export function ShareLink({ link, ...field }: Labelled & { link: string }) {
  return (
    <div className="stack">
      <CopyField {...field} value={link} />
      <Part loading={null}>
        <QrCode label="QR code of the link" text={link} />
      </Part>
    </div>
  );
}
