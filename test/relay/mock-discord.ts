import { fastify, type FastifyReply, type FastifyRequest } from 'fastify';
import { onTestFinished } from 'vitest';

interface Body {
  content: string;
  flags?: number;
  allowed_mentions?: { parse?: string[] };
}

const TOKEN = 'the-webhooks-secret';
const BUCKET = { requests: 5, ms: 100 };

/** A webhook on loopback, as Discord's pages on webhooks, rate limits and error codes describe one. */
export async function mockDiscord() {
  const messages = new Map<string, string>();
  const discord = {
    url: '',
    token: TOKEN,
    messages,
    texts: () => [...messages.values()],
    /** Whatever a good client would not have done. */
    faults: [] as string[],
    isDeleted: false,
    /** An idle thread takes no edits, until a post opens it again. */
    isArchived: false,
    /** What the next posts get in place of an answer. `hang` keeps the message, and never says so. */
    troubles: [] as ('shared limit' | 'outage' | 'automod' | 'hang')[],
  };
  let [lastId, left, resetAt, barredUntil] = [0, 0, 0, 0];

  const app = fastify({ forceCloseConnections: true });
  for (const path of ['', '/messages/:id']) app.all(`/api/webhooks/1/${TOKEN}${path}`, answer);

  function answer(request: FastifyRequest, reply: FastifyReply) {
    const { method } = request;
    const { id } = request.params as { id?: string };
    const body = request.body as Body | undefined;
    const error = (status: number, code: number, message: string) =>
      reply.code(status).send({ code, message });
    const limit = (ms: number) =>
      reply
        .code(429)
        .header('retry-after', Math.ceil(ms / 1000))
        .send({ message: 'You are being rate limited.', retry_after: ms / 1000, global: false });
    if (discord.isDeleted) return error(404, 10015, 'Unknown Webhook');
    if (method === 'GET') return reply.send({ id: '1', type: 1, token: TOKEN });

    const now = performance.now();
    if (now >= resetAt) [left, resetAt] = [BUCKET.requests, now + BUCKET.ms];
    if (left === 0 || now < barredUntil) {
      discord.faults.push('It did not wait.');
      return limit(Math.max(resetAt, barredUntil) - now);
    }
    void reply.headers({
      'x-ratelimit-limit': BUCKET.requests,
      'x-ratelimit-remaining': --left,
      'x-ratelimit-reset-after': Math.ceil(resetAt - now) / 1000,
    });

    if (id && !messages.has(id)) return error(404, 10008, 'Unknown Message');
    if (id && method === 'DELETE') {
      messages.delete(id);
      return reply.code(204).send();
    }
    if (id && discord.isArchived) return error(400, 50083, 'Thread is archived');
    discord.isArchived = false;
    if (!body?.content || body.content.length > 2000) {
      discord.faults.push('A message was empty or too long.');
      return error(400, 50035, 'Invalid Form Body');
    }
    if (body.allowed_mentions?.parse?.length !== 0) discord.faults.push('Mentions were allowed.');
    if (body.flags !== 4) discord.faults.push('Embeds were allowed.');

    const trouble = id ? undefined : discord.troubles.shift();
    if (trouble === 'outage') return reply.code(502).send('<html>Bad gateway</html>');
    if (trouble === 'automod') return error(400, 200000, 'Message was blocked by automatic moderation');
    if (trouble === 'shared limit') {
      barredUntil = now + 150;
      return limit(150);
    }
    const saved = { id: id ?? String(++lastId), content: body.content };
    messages.set(saved.id, saved.content);
    if (trouble === 'hang') return reply;
    return id || (request.query as { wait?: string }).wait === 'true'
      ? reply.send(saved)
      : reply.code(204).send();
  }

  discord.url = `${await app.listen({ host: '127.0.0.1', port: 0 })}/api/webhooks/1/${TOKEN}`;
  onTestFinished(() => app.close());
  return discord;
}
