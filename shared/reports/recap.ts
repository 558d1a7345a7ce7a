import type { TableHistory } from '../engine/log/history.ts';
import type { Table, Viewer } from '../engine/table/table.ts';
import { viewEntry } from '../engine/views/feed.ts';
import type { EntryView } from '../engine/views/types.ts';
import { RULES } from '../game/index.ts';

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

/** The story as it now stands, scene by scene, in pieces of Markdown. What was taken back is left out. */
export async function* viewRecap(
  history: TableHistory,
  table: Table,
  viewer: Viewer,
): AsyncGenerator<string> {
  yield `# ${asText(table.name)}\n`;
  let scene = 1;
  let headed = false;
  for await (const current of history.forwards(0, table.seq)) {
    const entry = current.entry.revisions
      ? undefined
      : viewEntry({ rules: RULES, now: table, viewer }, current);
    if (!entry || entry.undone) continue;
    yield `${headed ? '' : `\n## Scene ${scene}\n\n`}${paragraph(entry)}`;
    headed = entry.marker !== 'scene';
    if (!headed) scene++;
  }
}
