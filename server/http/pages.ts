import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { RequestError } from '../access/request-errors.ts';
import { OVERLAY_HEADERS } from './security-headers.ts';

/** Each page's way back to the root. Being relative, it holds under whatever prefix a proxy strips. */
const PAGES = {
  '/': './',
  '/t/:id': '../',
  '/t/:id/': '../../',
  '/t/:id/overlay': '../../',
  '/t/:id/overlay/': '../../../',
};

/** The web client: one page for every route, and its assets. */
export async function pageRoutes(app: FastifyInstance, folder: string): Promise<void> {
  for (const [route, root] of Object.entries(PAGES)) {
    const helmet = route.includes('/overlay') ? OVERLAY_HEADERS : undefined;
    app.get(route, { helmet }, async (_, reply) => {
      const page = await readFile(join(folder, 'index.html'), 'utf8').catch(() => {
        throw new RequestError(503, 'unavailable', 'The web client is not built. Run: npm run build');
      });
      return reply
        .type('text/html; charset=utf-8')
        .send(page.replace('<base href="./" />', `<base href="${root}" />`));
    });
  }

  await app.register(fastifyStatic, {
    root: folder,
    index: false,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply) {
      // Whatever is under assets/ has a hash of its content in its name.
      const isHashed = reply.request.url.startsWith('/assets/');
      void reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
}
