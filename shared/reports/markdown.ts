import type { TableHistory } from '../engine/log/history.ts';
import type { Table, Viewer } from '../engine/table/table.ts';
import { viewEntry } from '../engine/views/feed.ts';
import type { EntryView } from '../engine/views/types.ts';
import { counted } from '../english.ts';
import { RULES } from '../game/index.ts';
import type { Recap, SessionView } from '../protocol/views.ts';
import { sessionDay, sessionName } from './session-names.ts';
import { viewSessions } from './sessions.ts';

/** Keeps people's words from being read as Markdown, as HTML, or as a link. */
const asText = (words: string) =>
  words
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/[\\`*_[\]|~$@#]|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi, '\\$&')
    .replace(/[&<>]/g, (sign) => ({ '&': '&amp;', '<': '&lt;' })[sign] ?? '&gt;');

function paragraph({ text, rolls }: EntryView): string {
  const arithmetic = rolls.flatMap((roll) => (roll.text ? [`  - ${asText(roll.text)}\n`] : []));
  return `- ${asText(text)}\n${arithmetic.join('')}`;
}

const sceneHeading = (number: number, name?: string) => `Scene ${number}${name ? `: ${asText(name)}` : ''}`;

const sessionHeading = (session: SessionView) =>
  `${asText(sessionName(session))}\n\n${sessionDay(session, 'en-GB', 'UTC')}`;

/** A session's recap, as a page of Markdown. */
export function writeRecap(tableName: string, recap: Recap): string {
  const scenes = recap.scenes.map(({ number, name, lines }) =>
    [
      `## ${sceneHeading(number, name)}`,
      ...lines.map(({ text, isNarration }) => (isNarration ? `*${asText(text)}*` : asText(text))),
    ].join('\n\n'),
  );
  const rest =
    recap.omitted > 0 ? [`The full log has ${counted(recap.omitted, 'more moment')} like these.`] : [];
  const body = scenes.length > 0 ? scenes : ['Nothing has happened yet that a recap would tell.'];
  return `${[`# ${asText(tableName)}, ${sessionHeading(recap)}`, ...body, ...rest].join('\n\n')}\n`;
}

/** The whole story as it now stands, by session and scene, in pieces of Markdown. What was taken back is left out. */
export async function* writeFullLog(
  history: TableHistory,
  table: Table,
  viewer: Viewer,
): AsyncGenerator<string> {
  yield `# ${asText(table.name)}\n`;
  const sessions = new Map((await viewSessions(history, table)).map((session) => [session.from, session]));
  let scene = 1;
  let headed = false;
  for await (const current of history.forwards(0, table.seq)) {
    const session = sessions.get(current.entry.seq);
    if (session) {
      yield `\n# ${sessionHeading(session)}\n`;
      headed = false;
    }
    const entry = current.entry.revisions
      ? undefined
      : viewEntry({ rules: RULES, now: table, viewer }, current);
    if (!entry || entry.undone || entry.marker === 'session') continue;
    yield `${headed ? '' : `\n## ${sceneHeading(scene)}\n\n`}${paragraph(entry)}`;
    headed = entry.marker !== 'scene';
    if (!headed) scene++;
  }
}
