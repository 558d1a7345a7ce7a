import type { ServerMessage } from '../../shared/protocol/messages.ts';

const FINAL_TEXT_FRAME = 0x81;

/**
 * A message as the bytes of a WebSocket frame (RFC 6455, 5.2). A server's frames are not masked,
 * so the same bytes serve every socket of an audience (G7).
 */
export function frameOf(message: ServerMessage): Buffer {
  const json = JSON.stringify(message);
  const length = Buffer.byteLength(json);
  const start = length < 126 ? 2 : length < 65_536 ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = FINAL_TEXT_FRAME;
  frame[1] = start === 2 ? length : start === 4 ? 126 : 127;
  if (start === 4) frame.writeUInt16BE(length, 2);
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(json, start);
  return frame;
}
