import type { FastifyInstance, FastifyReply } from 'fastify';
import { progressQuery, type Progress } from '../../shared/engine/protocol/http.ts';
import type { OnProgress } from '../tables/stored-log.ts';
import { parse, type Guard } from './guard.ts';

/** Call once a request has been let in. Its work reports to what this returns, under the id that its sender chose. */
export type TrackProgress = (reply: FastifyReply) => OnProgress;

/** How far an export, an import or a fork has got. The id is known to its sender alone, and lasts as long as the request. */
export function progressRoutes(app: FastifyInstance, guard: Guard): TrackProgress {
  const underWay = new Map<string, Progress>();
  app.get('/api/progress', (request): Progress => {
    guard.anyone(request, 'reads');
    return underWay.get(parse(progressQuery, request.query).progress ?? '') ?? {};
  });

  return ({ request, raw }) => {
    const { progress: id } = parse(progressQuery, request.query);
    const progress: Progress = { fraction: 0 };
    if (id !== undefined && !raw.destroyed) {
      underWay.set(id, progress);
      raw.once('close', () => underWay.delete(id));
    }
    return (fraction) => void (progress.fraction = fraction);
  };
}
