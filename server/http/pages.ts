import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { RequestError } from '../access/request-errors.ts';
import { CLIENT_FOLDER } from '../package/paths.ts';
import { IMPORT_MAP, OVERLAY_HEADERS } from './security-headers.ts';

/** Each page's way back to the root. Being relative, it holds under whatever prefix a proxy strips. */
const PAGES = {
  '/': './',
  '/index.html': './',
  '/t/:id': '../',
  '/t/:id/': '../../',
  '/t/:id/overlay': '../../',
  '/t/:id/overlay/': '../../../',
  '/t/:id/stream': '../../',
  '/t/:id/stream/': '../../../',
};

/** The web client: one page for every route, and its assets. */
export async function pageRoutes(app: FastifyInstance, folder: string, hashedAssets = false): Promise<void> {
  for (const [route, root] of Object.entries(PAGES)) {
    const helmet = route.includes('/overlay') ? OVERLAY_HEADERS : undefined;
    app.get(route, { helmet }, async (_, reply) => {
      const page = await readFile(join(folder, 'index.html'), 'utf8').catch(() => {
        throw new RequestError(
          503,
          'unavailable',
          'The page is missing. If it has to be built, run: npm run build',
        );
      });
      const head = `<base href="${root}" /><script type="importmap">${IMPORT_MAP}</script>`;
      // In place of the page's own base, or else before the first thing that it loads.
      return reply
        .type('text/html; charset=utf-8')
        .send(page.replace(/<base [^>]*>|(?=<(link|script)\b)/i, head));
    });
  }
  app.get('/retcon-table/client.js', (_, reply) => reply.sendFile('client.js', CLIENT_FOLDER));

  await app.register(fastifyStatic, {
    root: folder,
    index: false,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply) {
      const isHashed = hashedAssets && reply.request.url.startsWith('/assets/');
      void reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
}
