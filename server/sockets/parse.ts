import { id } from '../../shared/engine/messages/fields.ts';
import { FIRST_PROBLEM } from '../../shared/engine/messages/problems.ts';
import type { RuleSet } from '../../shared/engine/model/rule-set.ts';
import { FINAL_CLOSE, PASSING_CLOSE, PROTOCOL_VERSION } from '../../shared/engine/protocol/codes.ts';
import { hello, protocolOf, type ClientMessage } from '../../shared/engine/protocol/messages.ts';
import { isObject, readJson } from '../../shared/json.ts';
import type { OfType } from '../../shared/unions.ts';
import { RequestError, UNKNOWN_LINK } from '../access/request-errors.ts';

export interface Malformed {
  type: 'malformed';
  id: string | null;
  problem: string;
}

function objectIn(frame: Buffer): Record<string, unknown> | undefined {
  const value = readJson(frame.toString());
  return isObject(value) ? value : undefined;
}

export function parseMessage(rules: RuleSet, frame: Buffer): ClientMessage | Malformed {
  const { clientMessage, quickSchemaOf } = protocolOf(rules);
  const object = objectIn(frame);
  if (!object) return { type: 'malformed', id: null, problem: 'A frame must hold one JSON object.' };
  const schema = (object.type === 'command' && quickSchemaOf(object.command)) || clientMessage;
  const { data, error } = schema.safeParse(object, FIRST_PROBLEM);
  return (
    data ?? {
      type: 'malformed',
      id: id.safeParse(object.id).data ?? null,
      problem: rules.describeProblem(error),
    }
  );
}

export const noHello = (message: string) => new RequestError(400, 'invalid', message, PASSING_CLOSE.noHello);

/** Throws the reason to close, if the frame is not a hello of this protocol. */
export function parseHello(frame: Buffer): OfType<ClientMessage, 'hello'> {
  const object = objectIn(frame);
  if (object?.type !== 'hello') throw noHello('The first message must be a hello.');
  // Before the rest, which another version may shape differently.
  if (object.protocol !== PROTOCOL_VERSION) {
    const message = `This server speaks protocol ${PROTOCOL_VERSION}. Reload the page, or update the client.`;
    throw new RequestError(400, 'invalid', message, FINAL_CLOSE.protocolVersion);
  }
  const { type, protocol, tableId, token, signals } = object;
  const { data } = hello.safeParse({ type, protocol, tableId, token, signals: signals === true });
  if (!data) throw UNKNOWN_LINK;
  return data;
}
