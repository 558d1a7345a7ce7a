import { readFileSync } from 'node:fs';
import { startNginx } from '../support/nginx.ts';
import { freePort } from '../support/redis.ts';

const shipped = (name: string) => readFileSync(new URL(`../../deploy/${name}`, import.meta.url), 'utf8');

/** A real nginx on deploy/nginx.conf, with loopback ports for its addresses, and any further `edit`. */
export async function startProxy(nodePorts: [number, number], edit = (config: string) => config) {
  const port = await freePort();
  const config = shipped('nginx.conf')
    .replace('listen 8080', `listen 127.0.0.1:${port}`)
    .replace('node1:4000', `127.0.0.1:${nodePorts[0]}`)
    .replace('node2:4000', `127.0.0.1:${nodePorts[1]}`);
  return { ...(await startNginx(edit(config))), port, url: `http://127.0.0.1:${port}` };
}

/**
 * A real nginx that serves one node as deploy/nginx-subpath.conf does, in a site with a rule for static files.
 * Its `url` ends in the sub-path.
 */
export async function startSubPathProxy(nodePort: number, idleSeconds = 60) {
  const location = shipped('nginx-subpath.conf')
    .replace('127.0.0.1:4000', `127.0.0.1:${nodePort}`)
    .replace('proxy_read_timeout 60s', `proxy_read_timeout ${idleSeconds}s`);
  const proxy = await startProxy([nodePort, nodePort], (config) =>
    config.replace(/location \/ \{[^}]*\}/, () => `${location}\nlocation ~* \\.(js|css)$ { return 404; }`),
  );
  return { ...proxy, url: `${proxy.url}/games/table` };
}
