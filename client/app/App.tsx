import { useEffect, useMemo, useState } from 'react';
import {
  accessBy,
  DELAY,
  findToken,
  IS_HOME,
  IS_OVERLAY,
  IS_STREAM_SETUP,
  keepToken,
  LINKED_ENTRY,
  TABLE_ID,
} from '../browser/address.ts';
import { BAD_DELAY } from '../connection/links.ts';
import { lazyPart, Notice } from '../ui/index.ts';
import { ErrorPage } from '../ui/page/ErrorPages.tsx';
import { TablePage } from './shell/TablePage.tsx';

const Home = lazyPart(async () => (await import('./home/Home.tsx')).Home);
const Overlay = lazyPart(async () => (await import('./overlay/Overlay.tsx')).Overlay);
const StreamSetup = lazyPart(async () => (await import('./stream/StreamSetup.tsx')).StreamSetup);

function takeToken(): string | undefined {
  const token = TABLE_ID && findToken();
  if (token) keepToken(token);
  return token;
}

/** Links between pages load the page anew. Only a change of token, as from an invite to its seat, does not. */
export function App() {
  const [token, setToken] = useState(takeToken);
  useEffect(() => {
    const follow = () => setToken(takeToken());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  const access = useMemo(() => accessBy(token), [token]);

  if (IS_HOME) return <Home />;
  if (DELAY === undefined) return <ErrorPage title="This link has a wrong delay">{BAD_DELAY}</ErrorPage>;
  if (IS_STREAM_SETUP && access) return <StreamSetup key={token} access={access} />;
  if (!IS_OVERLAY) return access ? <TablePage key={token} access={access} /> : <NoLink />;
  return access ? (
    <Overlay access={access} />
  ) : (
    <Notice role="alert">This link is cut short. Copy the whole overlay link from Table settings.</Notice>
  );
}

function NoLink() {
  if (LINKED_ENTRY) {
    return (
      <ErrorPage title="This browser has no seat at that table">
        The link leads to entry #{LINKED_ENTRY} of a story, and lets no one in by itself. Open your own link
        to the table in this browser, then this one again. If you have none, ask the GM for an invite or the
        spectator link.
      </ErrorPage>
    );
  }
  return (
    <ErrorPage title="This address is not a link to a table">
      A link ends with a # and a long code, and the address bar of someone at the table leaves that out. Ask
      your GM to press Invite and send you that link, and copy the whole of it.
    </ErrorPage>
  );
}
