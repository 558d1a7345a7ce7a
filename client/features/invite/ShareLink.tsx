import { useMemo } from 'react';
import { encode } from 'uqr';
import { CopyField } from '../../ui/fields/CopyField.tsx';
import type { Labelled } from '../../ui/fields/index.ts';
import './ShareLink.css';

function QrCode({ label, text }: { label: string; text: string }) {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join('')} />
    </svg>
  );
}

/** A link, to copy or to scan. */
export function ShareLink({ link, ...field }: Labelled & { link: string }) {
  return (
    <div className="stack">
      <CopyField {...field} value={link} />
      <QrCode label="QR code of the link" text={link} />
    </div>
  );
}
