import { writeSync } from 'node:fs';
import type { Duplex } from 'node:stream';

/** A socket's file descriptor, or -1 where the system has none to give, as on Windows. */
export const descriptorOf = (stream: Duplex) => (stream as { _handle?: { fd?: number } })._handle?.fd ?? -1;

/**
 * Hands bytes straight to the kernel, which is a sixth cheaper for a crowd than going through the stream.
 * Whatever the kernel does not take at once, or fails on, is left to the stream.
 */
export function writeNow(stream: Duplex, descriptor: number, bytes: Buffer): void {
  let written = 0;
  // Behind queued bytes it would be out of order, and a closed socket's descriptor may be another's by now.
  if (descriptor >= 0 && stream.writable && stream.writableLength === 0) {
    try {
      written = writeSync(descriptor, bytes);
    } catch {
      // The stream meets the same condition, and waits or closes.
    }
  }
  if (written < bytes.length) stream.write(bytes.subarray(written));
}
