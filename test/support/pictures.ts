import { crc32, deflateSync } from 'node:zlib';
import { http, TestTable } from './client.ts';

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  const [length, check] = [Buffer.alloc(4), Buffer.alloc(4)];
  length.writeUInt32BE(data.length);
  check.writeUInt32BE(crc32(body));
  return Buffer.concat([length, body, check]);
}

/** A black PNG. Its `comment` tells it from others, and can pad it to any size. */
export function png(comment = '', width = 4, height = 4): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('tEXt', Buffer.from(`Comment\0${comment}`)),
    chunk('IDAT', deflateSync(Buffer.alloc((width + 1) * height))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

export const sendPicture = (table: TestTable, bytes: Buffer, token = table.tokens.gm) =>
  http(table.server, 'POST', `${table.path}/pictures`, { token, file: new Uint8Array(bytes) });

/** Sends one that must be taken, and gives back its id. */
export async function addPicture(table: TestTable, bytes: Buffer, token?: string): Promise<string> {
  const { status, text, json } = await sendPicture(table, bytes, token);
  if (status !== 201) throw new Error(`The picture was refused: ${text}`);
  return (json as { id: string }).id;
}

/** Its bytes, or else the status of the refusal. */
export async function fetchPicture(
  table: TestTable,
  id: string,
  token = table.tokens.gm,
  node = table.server,
): Promise<Buffer | number> {
  const response = await fetch(`${node.url}${table.path}/pictures/${id}`, {
    headers: { authorization: `Bearer ${token}` },
  });
  const bytes = Buffer.from(await response.arrayBuffer());
  return response.ok ? bytes : response.status;
}
