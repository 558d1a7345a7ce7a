import jsonPatch from 'fast-json-patch';
import type { WebSocket } from 'ws';
import type { StateAt } from '../../../shared/game/protocol.ts';
import type { ServerMessage } from '../../../shared/engine/protocol/messages.ts';
import type { Sight } from '../night.ts';

/** Keeps the GM's state, so that the night asks nothing of a character whom the dice have stopped. */
export class GmSight implements Sight {
  #state: StateAt['state'] | undefined;

  constructor(private readonly ids: string[]) {}

  follow(socket: WebSocket, welcome: Buffer): void {
    const hear = (frame: Buffer) => {
      const message = JSON.parse(frame.toString()) as ServerMessage<StateAt['state']>;
      if (message.type === 'welcome') this.#state = message.state;
      if (message.type === 'update') jsonPatch.applyPatch(this.#state, message.patch);
    };
    hear(welcome);
    socket.on('message', hear);
  }

  hasTurn(character: number): boolean {
    return this.#state?.turn?.acting.includes(this.#idOf(character)) ?? false;
  }

  canAct(character: number): boolean {
    return this.#state?.turn?.actionsLeft[this.#idOf(character)]?.includes('standard') ?? false;
  }

  canMoveAndAct(character: number): boolean {
    return this.#state?.turn?.actionsLeft[this.#idOf(character)]?.includes('full-round') ?? false;
  }

  isConscious(character: number): boolean {
    return this.#state?.characters[this.#idOf(character)]?.conscious ?? false;
  }

  #idOf(character: number): string {
    return this.ids[character] ?? '';
  }
}
