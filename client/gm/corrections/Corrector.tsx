import { lazy, Suspense, useState, type ReactNode } from 'react';
import { AskContext, type Asking } from './asking.ts';

const CorrectionDialog = lazy(async () => ({
  default: (await import('./CorrectionDialog.tsx')).CorrectionDialog,
}));

/** Holds the dialog above the feed, where new entries or a reconnect could take its entry off the page. */
export function Corrector({ children }: { children: ReactNode }) {
  const [asking, setAsking] = useState<Asking>();
  return (
    <AskContext value={setAsking}>
      {children}
      <Suspense>{asking && <CorrectionDialog {...asking} onClose={() => setAsking(undefined)} />}</Suspense>
    </AskContext>
  );
}
