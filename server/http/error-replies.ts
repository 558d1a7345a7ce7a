import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { LIMITS } from '../../shared/limits.ts';
import type { HttpError } from '../../shared/engine/protocol/http.ts';
import { RequestError } from '../access/request-errors.ts';

const UNREADABLE = 'The server cannot make sense of this request.';

/** By the code of Fastify's or Node's error, whose own message is written for programmers. */
const BAD_REQUESTS: Partial<Record<string, [status: number, message: string]>> = {
  FST_ERR_CTP_BODY_TOO_LARGE: [413, `The request is larger than the limit of ${LIMITS.requestBytes} bytes.`],
  FST_ERR_CTP_INVALID_MEDIA_TYPE: [
    415,
    'Send the body as application/json, or an import as application/x-ndjson.',
  ],
  FST_ERR_CTP_EMPTY_JSON_BODY: [400, 'The request has no body. Send a JSON object.'],
  FST_ERR_CTP_INVALID_JSON_BODY: [400, "The request's body cannot be read as JSON."],
  FST_ERR_CTP_INVALID_CONTENT_LENGTH: [400, "The request's body is not UTF-8 text of the stated length."],
  FST_ERR_BAD_URL: [400, 'This URL is garbled. Check that the whole link was copied.'],
  HPE_HEADER_OVERFLOW: [431, "The request's headers are too large. Clearing this site's cookies may help."],
  ERR_HTTP_REQUEST_TIMEOUT: [408, 'The request took too long to arrive.'],
};

function refusalOf(error: Error, otherwise: number): RequestError {
  const [status, message] = BAD_REQUESTS['code' in error ? String(error.code) : ''] ?? [
    otherwise,
    UNREADABLE,
  ];
  return new RequestError(status, 'invalid', message);
}

/** The refusal of a request that Fastify kept from its route. Nothing, for any other error. */
export function badRequest(error: unknown): RequestError | undefined {
  if (!(error instanceof Error && 'statusCode' in error)) return undefined;
  const status = Number(error.statusCode);
  return status < 500 ? refusalOf(error, status) : undefined;
}

export function refuse(reply: FastifyReply, { status, code, message }: RequestError): void {
  void reply
    .code(status)
    .type('application/json')
    .removeHeader('content-disposition')
    .send({ code, message } satisfies HttpError);
}

/** Refuses on a bare connection, where Node has made no response to write to. */
export function refuseOnSocket(stream: Duplex, { status, code, message }: RequestError): void {
  const body = JSON.stringify({ code, message } satisfies HttpError);
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`,
    'Connection: close',
    'Content-Type: application/json',
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  stream.on('error', () => undefined).end(`${head.join('\r\n')}\r\n\r\n${body}`);
  // Without waiting for a client that may never read.
  setImmediate(() => stream.destroy());
}

/** For bytes that Node could not read as HTTP. */
export const refuseMalformed = (error: Error, stream: Duplex) =>
  refuseOnSocket(stream, refusalOf(error, 400));
