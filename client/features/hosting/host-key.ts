import { useObserved } from '../../browser/observable.ts';
import { BASE } from '../../browser/site.ts';
import { stored } from '../../browser/stored.ts';
import { getServerInfo } from '../../connection/index.ts';
import { useReading } from '../../table/index.ts';

/** The key that a shared server made, from the link that it printed for its host. It is good until that server stops. */
export const printedKey = stored('host-key', '');

/** People share a page by copying its address, so the key does not stay there. */
function takeKey(): void {
  const [, key] = /^#key=([\w-]+)$/.exec(location.hash) ?? [];
  if (!key) return;
  printedKey.set(key);
  history.replaceState(history.state, '', location.pathname);
}

takeKey();
addEventListener('hashchange', takeKey);

const readServer = (key: string) => getServerInfo(BASE, key);

export const useServerInfo = () => useReading(useObserved(printedKey), readServer, 0).value;
