import type { ServerMessage } from '../../shared/engine/protocol/messages.ts';

const FINAL_TEXT_FRAME = 0x81;

/** A WebSocket frame (RFC 6455, 5.2), with its last `length` bytes still to be filled. */
function emptyFrame(length: number): Buffer {
  const start = length < 126 ? 2 : length < 65_536 ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = FINAL_TEXT_FRAME;
  frame[1] = start === 2 ? length : start === 4 ? 126 : 127;
  if (start === 4) frame.writeUInt16BE(length, 2);
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  return frame;
}

/** A message as the bytes of a frame. A server's frames are not masked, so they serve a whole audience (G7). */
export function frameOf(message: ServerMessage): Buffer {
  const json = JSON.stringify(message);
  const length = Buffer.byteLength(json);
  const frame = emptyFrame(length);
  frame.write(json, frame.length - length);
  return frame;
}

/** The same for a message that is encoded already. */
export function frameAround(pieces: Buffer[]): Buffer {
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  const frame = emptyFrame(length);
  let at = frame.length - length;
  for (const piece of pieces) at += piece.copy(frame, at);
  return frame;
}
