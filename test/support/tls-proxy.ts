import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { startNginx } from './nginx.ts';

/** A port on loopback that stands for port 443 of every public name, and the folder of its certificate. */
export interface Edge {
  folder: string;
  port: number;
}

export function makeCertificate(folder: string): void {
  const words = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=localhost';
  execFileSync(
    process.env.OPENSSL ?? 'openssl',
    [...words.split(' '), '-out', 'cert.pem', '-keyout', 'key.pem'],
    {
      cwd: folder,
      stdio: 'ignore',
    },
  );
}

const SAME_HOST = 'proxy_set_header Host $http_host;';

/** What a proxy does with X-Forwarded-For. */
const FORWARDING = {
  replaces: `${SAME_HOST} proxy_set_header X-Forwarded-For $remote_addr;`,
  appends: `${SAME_HOST} proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;`,
  // As nginx does unless it is told otherwise. Its requests look just like the host's own.
  ignores: '',
};

/** A real nginx that serves one name over TLS, from a port on loopback. */
export const startTlsProxy = (
  edge: Edge,
  name: string,
  target: number,
  forwarding: keyof typeof FORWARDING,
) =>
  startNginx(
    `daemon off; pid nginx.pid; events {}
    http {
      access_log off;
      ${['client_body', 'proxy', 'fastcgi', 'scgi', 'uwsgi'].map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
      ssl_certificate ${join(edge.folder, 'cert.pem')};
      ssl_certificate_key ${join(edge.folder, 'key.pem')};
      server { listen 127.0.0.1:${edge.port} ssl default_server; return 502; }
      server {
        listen 127.0.0.1:${edge.port} ssl;
        server_name ${name};
        location / {
          proxy_pass http://127.0.0.1:${target};
          proxy_http_version 1.1;
          proxy_set_header Upgrade $http_upgrade;
          proxy_set_header Connection $http_connection;
          ${FORWARDING[forwarding]}
        }
      }
    }`,
    edge.folder,
  );

export interface Asking {
  /** The client's own address, somewhere in 127.0.0.0/8. */
  from?: string;
  headers?: Record<string, string>;
  /** Makes it a POST. */
  json?: unknown;
}

/** Asks for a public URL at the edge. Its name is never looked up. */
export async function askThrough({ port }: Edge, url: string, { from, headers, json }: Asking = {}) {
  const { host, pathname } = new URL(url);
  const asking = request({
    host: '127.0.0.1',
    port,
    path: pathname,
    method: json ? 'POST' : 'GET',
    headers: { host, 'content-type': 'application/json', ...headers },
    localAddress: from,
    rejectUnauthorized: false,
    agent: false,
  });
  const [response] = (await once(asking.end(JSON.stringify(json)), 'response')) as [IncomingMessage];
  const body = await text(response);
  return {
    status: response.statusCode,
    json: body.startsWith('{') ? (JSON.parse(body) as unknown) : undefined,
  };
}
