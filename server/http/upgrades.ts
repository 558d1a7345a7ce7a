import type { IncomingMessage, Server } from 'node:http';

export const offersWebSocket = ({ headers }: IncomingMessage) =>
  headers.upgrade?.toLowerCase() === 'websocket';

/**
 * Java's client and `curl --http2` offer HTTP/2 with every request, and expect a plain answer if it is declined.
 * A Node without `shouldUpgradeCallback` has let go of the connection by then, so the request is put back on it,
 * less the offer, for the server to read afresh.
 */
export function declineOtherUpgrades(server: Server): void {
  server.on('upgrade', (request, stream, rest) => {
    if (offersWebSocket(request)) return;
    const { method = '', url = '', httpVersion, headersDistinct } = request;
    const headers = Object.entries(headersDistinct)
      .filter(([name]) => name !== 'upgrade')
      .flatMap(([name, values = []]) => values.map((value) => `${name}:${value}\r\n`));
    const head = `${method} ${url} HTTP/${httpVersion}\r\n${headers.join('')}\r\n`;
    stream.unshift(Buffer.concat([Buffer.from(head, 'latin1'), rest]));
    server.emit('connection', stream);
  });
}
