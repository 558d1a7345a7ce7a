import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** A loopback TCP proxy in front of a test's own server, to lose what passes through it. */
export async function startProxy(target: string) {
  const pairs = new Set<{ near: Socket; far: Socket }>();
  let refusing = false;

  const server = createServer((near) => {
    if (refusing) {
      near.destroy();
      return;
    }
    const far = connect(Number(new URL(target).port), '127.0.0.1');
    const pair = { near, far };
    pairs.add(pair);
    for (const socket of [near, far]) {
      socket.on('error', () => socket.destroy());
      socket.on('close', () => {
        pairs.delete(pair);
        near.end();
        far.destroy();
      });
    }
    near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const cut = () => pairs.forEach(({ near }) => near.destroy());
  /** What the server sends on the open connections is lost, and neither side is told. */
  const loseReplies = () => pairs.forEach(({ near, far }) => far.unpipe(near).resume());

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    cut,
    loseReplies,
    /** The same, in both directions. */
    stall: () => {
      loseReplies();
      pairs.forEach(({ near, far }) => near.unpipe(far).resume());
    },
    goOffline: () => {
      refusing = true;
      cut();
    },
    goOnline: () => {
      refusing = false;
    },
    close: () => {
      server.close();
      cut();
    },
  };
}
