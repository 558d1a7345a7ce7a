import type { FastifyInstance, FastifyRequest } from 'fastify';
import PQueue from 'p-queue';
import {
  isPictureOnShow,
  picturesInStory,
  wasPictureShown,
} from '../../shared/engine/projections/pictures.ts';
import { GM } from '../../shared/engine/model/table.ts';
import { LIMITS } from '../../shared/limits.ts';
import { stateQuery, type PictureList, type StoryPictures } from '../../shared/engine/protocol/http.ts';
import { JobQueue } from '../live/job-queue.ts';
import { overLimit, RequestError, UNKNOWN_LINK } from '../access/request-errors.ts';
import {
  describeQuota,
  fitsSeatShare,
  largestPicture,
  pictureIdOf,
  pictureTooLarge,
  pictureType,
  quotaOf,
  SEAT_SHARE,
  whyNotPicture,
  type PictureSize,
} from '../tables/pictures.ts';
import { seqIn } from './damage.ts';
import { Guard, parse } from './guard.ts';
import { PicturesBeingSent } from './pictures-being-sent.ts';
import { upload, whileConnected } from './streams.ts';
import type { Node } from '../live/node.ts';

const BUSY = overLimit('The server is busy with other pictures. Try again soon.');

/** The same for a picture that is secret as for one that never was (G7). */
const NO_SUCH_PICTURE = new RequestError(404, 'not-found', 'That picture is not at this table.');

const unusable = (status: number, cause: string) =>
  new RequestError(status, 'invalid', `That picture cannot be used: ${cause}.`);

const noRoom = (rule: string) =>
  new RequestError(
    413,
    'invalid',
    `There is no room for that picture: ${rule}. The GM can remove some in Table settings.`,
  );

async function readPicture(body: AsyncIterable<Buffer>, most: PictureSize): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of body) {
    if ((length += chunk.length) > most.bytes) throw unusable(413, pictureTooLarge(most));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

const pictureIdIn = ({ params }: FastifyRequest) => (params as { pictureId: string }).pictureId;

/** Pictures are kept beside the log. An entry holds only the id of one. */
export function pictureRoutes(app: FastifyInstance, { store }: Node, guard: Guard): void {
  const { rules } = store;
  const beingSent = new PicturesBeingSent(store);

  app.get('/api/tables/:id/pictures', async (request): Promise<PictureList> => {
    const { tableId } = await guard.gm(request, 'reads');
    return { pictures: await store.pictures(tableId) };
  });

  app.get('/api/tables/:id/story-pictures', async (request): Promise<StoryPictures> => {
    const access = await guard.gm(request, 'searches');
    const ids = await access.read('read', ({ history }) => picturesInStory(history, access.table, GM));
    return { ids: [...ids] };
  });

  app.get('/api/tables/:id/pictures/:pictureId', async (request, reply) => {
    const access = await guard.viewer(request, 'pictures');
    const { table, viewer, tableId } = access;
    const id = pictureIdIn(request);
    const at = seqIn(access, parse(stateQuery, request.query).at);
    const maySee =
      isPictureOnShow(rules, table, viewer, id) ||
      (await access.read('read', ({ history }) => wasPictureShown(history, table, viewer, id, at)));
    const bytes = maySee ? await beingSent.read(tableId, id, reply.raw) : null;
    if (!bytes) throw NO_SUCH_PICTURE;
    // By token, so that a browser which the GM has used does not hand its copy to a player.
    return reply
      .type(pictureType(bytes) ?? 'application/octet-stream')
      .headers({ 'cache-control': 'private, max-age=3600', vary: 'authorization' })
      .send(bytes);
  });

  app.delete('/api/tables/:id/pictures/:pictureId', async (request, reply) => {
    const { tableId } = await guard.gm(request, 'reads');
    await store.removePicture(tableId, pictureIdIn(request));
    return reply.code(204).send();
  });

  const senders = new Map<string, PQueue>();
  /** One at a time for each sender, or pictures that were sent together would each find the same room. */
  function inOrder<Result>(sender: string, work: () => Promise<Result>): Promise<Result> {
    const turns =
      senders.get(sender) ?? new PQueue({ concurrency: 1 }).on('idle', () => senders.delete(sender));
    senders.set(sender, turns);
    return turns.add(work);
  }

  const queue = new JobQueue(LIMITS.pictureUploadsAtOnce, BUSY);
  void app.register((uploads, _, done) => {
    // The body is left unread until its sender is known, and its bytes say what it is.
    uploads.removeAllContentTypeParsers();
    uploads.addContentTypeParser('*', (_request, _body, parsed) => parsed(null));

    uploads.post('/api/tables/:id/pictures', async (request, reply) => {
      const { viewer, tableId, secret } = await guard.viewer(request, 'pictureUploads');
      if (viewer.role === 'spectator') throw new RequestError(403, 'forbidden', 'Spectators only watch.');
      const most = largestPicture(viewer.role === 'gm');
      if (Number(request.headers['content-length']) > most.bytes) throw unusable(413, pictureTooLarge(most));
      const check = whileConnected(request);
      const bytes = await queue.run(check, () => readPicture(upload(request, { queue, check }), most));
      const flaw = whyNotPicture(bytes, most);
      if (flaw) throw unusable(400, flaw);

      const seatId = viewer.role === 'player' ? viewer.seatId : undefined;
      const id = pictureIdOf(secret, seatId, bytes);
      const outcome = await inOrder(`${tableId} ${seatId ?? 'gm'}`, async () => {
        if (seatId && !(await fitsSeatShare(store, tableId, { id, bytes }))) throw noRoom(SEAT_SHARE);
        return store.addPicture(tableId, { id, bytes }, quotaOf(id));
      });
      if (outcome === 'no-table') throw UNKNOWN_LINK;
      if (outcome === 'full') throw noRoom(describeQuota(quotaOf(id)));
      return reply.code(201).send({ id });
    });
    done();
  });
}
