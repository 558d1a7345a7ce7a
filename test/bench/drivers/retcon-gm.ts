import { nanoid } from 'nanoid';
import type { WebSocket } from 'ws';
import type { ClientMessage, ServerMessage } from '../../../shared/engine/protocol/messages.ts';
import type { Command } from '../../../shared/game/protocol.ts';
import { dial, handshake, PATIENCE_MS } from './driver.ts';

export type { Command };

export const commandFrame = (command: object) => JSON.stringify({ type: 'command', id: nanoid(), command });

export async function hello(url: string, tableId: string, token: string) {
  const socket = dial(`${url}/ws`);
  const message: ClientMessage = { type: 'hello', protocol: 1, tableId, token };
  socket.on('open', () => socket.send(JSON.stringify(message)));
  let welcome: Buffer = Buffer.of();
  await handshake(socket, (frame) => {
    welcome = frame;
    return frame.includes('"type":"welcome"');
  });
  return { socket, welcome };
}

/** Sends the commands at once, and resolves with their seqs. It reads every frame, so it is not for load. */
export function sendAll(socket: WebSocket, commands: Command[] | object[]): Promise<number[]> {
  if (commands.length === 0) return Promise.resolve([]);
  return new Promise((resolve, reject) => {
    const seqs: number[] = [];
    const timer = setTimeout(() => reject(new Error('A command got no ack.')), PATIENCE_MS);
    const heard = (frame: Buffer) => {
      const message = JSON.parse(frame.toString()) as ServerMessage;
      if (message.type === 'refused') reject(new Error(`Refused as ${message.code}: ${message.message}`));
      if (message.type !== 'ack' || seqs.push(message.seq) < commands.length) return;
      clearTimeout(timer);
      socket.off('message', heard);
      resolve(seqs);
    };
    socket.on('message', heard);
    for (const command of commands) socket.send(commandFrame(command));
  });
}
