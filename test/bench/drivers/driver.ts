import { WebSocket } from 'ws';
import type { Sight } from '../night.ts';
import type { Move } from '../party.ts';

/** One table, in a contender's wire protocol. No SDK is used: decoding state would starve the server of CPU. */
export interface Driver {
  /** Resolves once the socket holds the table's state. With no seat, it is a spectator's. */
  join(seat?: number): Promise<WebSocket>;
  encode(move: Move): string | Buffer;
  /** By the first bytes alone. Anything but the usual traffic is `unexpected`, a refusal included. */
  classify(frame: Buffer, socket: WebSocket): 'update' | 'ack' | 'chatter' | 'unexpected';
  /** Whether the sender gets an `ack` after its update. */
  acks?: boolean;
  sight?: Sight;
}

export const PATIENCE_MS = 30_000;

export const dial = (url: string) =>
  new WebSocket(url.replace('http', 'ws'), { perMessageDeflate: false, skipUTF8Validation: true });

/** Shows each frame to `isReady`, which may answer it, until that returns true. */
export function handshake(socket: WebSocket, isReady: (frame: Buffer) => boolean): Promise<WebSocket> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`No welcome from ${socket.url}`)), PATIENCE_MS);
    const closed = (code: number) => reject(new Error(`Closed with ${code} while joining ${socket.url}`));
    const heard = (frame: Buffer) => {
      if (!isReady(frame)) return;
      clearTimeout(timer);
      resolve(socket.off('message', heard).off('close', closed));
    };
    socket.on('message', heard).on('close', closed).on('error', reject);
  });
}

/** A POST if it has a body. */
export async function request<T>(
  url: string,
  { body, token }: { body?: object; token?: string },
): Promise<T> {
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return (await response.json()) as T;
}
