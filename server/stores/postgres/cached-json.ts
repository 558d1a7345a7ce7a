// G9: the driver decodes a `bytea` from hex in one go, which for a snapshot of megabytes would hold up other tables.
// So a long one is kept gzipped, which is done off the main thread.
import { promisify } from 'node:util';
import { constants, gunzip, gzip } from 'node:zlib';

const LONGEST_PLAIN = 64 * 1024;
/** No JSON starts with it. */
const GZIP_FIRST_BYTE = 0x1f;
/** Each chunk waits for a pass of the event loop. */
const OPTIONS = { level: constants.Z_BEST_SPEED, chunkSize: 1024 * 1024 };

export const toBytes = async (json: string) =>
  json.length > LONGEST_PLAIN ? promisify(gzip)(json, OPTIONS) : Buffer.from(json);

/** Nothing if it is damaged, since it can be made again. */
export async function fromBytes(bytes: Buffer): Promise<string | null> {
  if (bytes[0] !== GZIP_FIRST_BYTE) return bytes.toString();
  return promisify(gunzip)(bytes, OPTIONS).then(String, () => null);
}
