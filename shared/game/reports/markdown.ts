import type { TableHistory } from '../../engine/history/history.ts';
import type { Table, Viewer } from '../../engine/model/table.ts';
import { viewEntry } from '../../engine/views/feed.ts';
import type { EntryView } from '../../engine/model/view-types.ts';
import { asParagraphs, asText, sceneHeading, sessionHeading } from './recap-page.ts';
import { viewSessions } from './session-list.ts';

function paragraph({ text, rolls }: EntryView): string {
  const arithmetic = rolls.flatMap((roll) => (roll.text ? [`  - ${asText(roll.text)}\n`] : []));
  return `- ${asParagraphs(text).join('\n\n  ')}\n${arithmetic.join('')}`;
}

/** The whole story as it now stands, by session and scene, in pieces of Markdown. Moves on the map, and what was taken back, are left out. */
export async function* writeFullLog(
  history: TableHistory,
  table: Table,
  viewer: Viewer,
  timeZone = 'UTC',
): AsyncGenerator<string> {
  yield `# ${asText(table.name)}\n`;
  const sessions = new Map((await viewSessions(history, table)).map((session) => [session.from, session]));
  let scene = 1;
  let headed = false;
  for await (const current of history.forwards(0, table.seq, table.reach)) {
    const session = sessions.get(current.entry.seq);
    if (session) {
      yield `\n# ${sessionHeading(session, timeZone)}\n`;
      headed = false;
    }
    const entry = current.entry.revisions
      ? undefined
      : viewEntry({ rules: history.rules, now: table, viewer }, current);
    if (!entry || entry.undone || entry.bookkeeping || entry.marker === 'session') continue;
    yield `${headed ? '' : `\n## ${sceneHeading(scene)}\n\n`}${paragraph(entry)}`;
    headed = entry.marker !== 'scene';
    if (!headed) scene++;
  }
}
