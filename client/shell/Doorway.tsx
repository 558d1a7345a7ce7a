import type { ReactNode } from 'react';
import './Doorway.css';
import { Wordmark } from './Wordmark.tsx';

/** A page of one sheet, for whoever is not at a table yet, or no longer. */
export function Doorway({ title, children }: { title: string; children: ReactNode }) {
  return (
    <main className="doorway">
      <Wordmark />
      <div className="panel stack">
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}
