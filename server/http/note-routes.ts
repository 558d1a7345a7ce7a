import type { FastifyInstance } from 'fastify';
import { NO_SUCH_NOTE } from '../../shared/engine/model/notes.ts';
import { findNotes, readNote } from '../../shared/engine/history/read-notes.ts';
import { reasonText } from '../../shared/engine/messages/refusal.ts';
import { notesQuery, stateQuery, type NoteList } from '../../shared/engine/protocol/http.ts';
import { RequestError } from '../access/request-errors.ts';
import { answer } from './answer.ts';
import { seqIn } from './damage.ts';
import { Guard, parse } from './guard.ts';

/** The text of the notes that a viewer's state lists. */
export function noteRoutes(app: FastifyInstance, guard: Guard): void {
  app.get('/api/tables/:id/notes', async (request, reply) => {
    const access = await guard.viewer(request, 'searches');
    const { q } = parse(notesQuery, request.query);
    return answer(reply, access, 2, async ({ history }): Promise<NoteList> => ({
      notes: await findNotes(history, access.table, access.viewer, q),
    }));
  });

  app.get('/api/tables/:id/notes/:noteId', async (request, reply) => {
    const access = await guard.viewer(request, 'reads');
    const { noteId } = request.params as { noteId: string };
    const at = seqIn(access, parse(stateQuery, request.query).at);
    return answer(reply, access, 1, async ({ history }) => {
      const note = await readNote(history, access.table, access.viewer, noteId, at);
      if (!note) throw new RequestError(404, 'not-found', reasonText(NO_SUCH_NOTE.reason, String));
      return note;
    });
  });
}
