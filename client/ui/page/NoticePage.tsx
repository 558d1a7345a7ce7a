import type { ReactNode } from 'react';
import './NoticePage.css';
import { Wordmark } from './Wordmark.tsx';

/** A page of one sheet, for whoever is not at a table yet, or no longer. */
export function NoticePage({ title, children }: { title: string; children: ReactNode }) {
  return (
    <main className="notice-page">
      <Wordmark />
      <div className="panel stack">
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}
