import type { ReactNode } from 'react';
import { IS_OVERLAY } from '../../browser/address.ts';
import { useReloadWhenSafe } from '../../browser/reload.ts';
import { BASE } from '../../browser/site.ts';
import { Button } from '../index.ts';
import { NoticePage } from './NoticePage.tsx';

export function ErrorPage({ title, children }: { title: string; children: ReactNode }) {
  return (
    <NoticePage title={title}>
      <p className="story">{children}</p>
      <a className="button" href={BASE}>
        Go to your tables
      </a>
    </NoticePage>
  );
}

/** For a page that cannot go on. On a stream it shows nothing meanwhile. */
export function Reloading({ title }: { title: string }) {
  useReloadWhenSafe();
  if (IS_OVERLAY) return null;
  return (
    <NoticePage title={title}>
      <p className="story">The table is safe on the server. This page will reload by itself.</p>
      <Button variant="primary" icon="repeat" onClick={() => location.reload()}>
        Reload now
      </Button>
    </NoticePage>
  );
}
