import { Suspense, useEffect, useState } from 'react';
import type { Access } from './connection/index.ts';
import { Home } from './home/Home.tsx';
import { visits } from './home/visits.ts';
import { TablePage } from './shell/TablePage.tsx';
import { DeadEnd } from './shell/Trouble.tsx';
import { BASE } from './site.ts';
import { Overlay } from './table/slots.ts';

type Route = { page: 'home' | 'lost' } | { page: 'table' | 'overlay'; access: Access };

function readRoute(): Route {
  const path = location.pathname.slice(new URL(BASE).pathname.length);
  if (path === '' || path === 'index.html') return { page: 'home' };
  const [, tableId, overlay] = /^t\/([\w-]+)(\/overlay)?\/?$/.exec(path) ?? [];
  // A table's address without its token still opens for a browser that has sat there, but never on a stream.
  const remembered = overlay ? undefined : visits.get().find((visit) => visit.tableId === tableId);
  const token = location.hash.slice(1) || remembered?.token;
  if (!tableId || !token) return { page: 'lost' };
  return { page: overlay ? 'overlay' : 'table', access: { base: BASE, tableId, token } };
}

/** Links between pages load the page anew. Only a change of token, as from an invite to its seat, does not. */
export function App() {
  const [route, setRoute] = useState(readRoute);
  useEffect(() => {
    const follow = () => setRoute(readRoute());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  switch (route.page) {
    case 'home':
      return <Home />;
    case 'table':
      return <TablePage key={route.access.token} access={route.access} />;
    case 'overlay':
      return (
        <Suspense>
          <Overlay access={route.access} />
        </Suspense>
      );
    case 'lost':
      return (
        <DeadEnd title="This link is cut short">
          A link to a table ends with a # and a long code. Copy the whole of it, or ask your GM to send it
          again.
        </DeadEnd>
      );
  }
}
