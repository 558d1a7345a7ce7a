import type { Head, News, StoredEntry } from '../store.ts';

type Header =
  | { type: 'entries'; after: Head; entries: [id: string, length: number][] }
  | Exclude<News, { type: 'entries' }>;

/** The sender's name and a header on one line, then the entries as they are: they are not escaped again. */
export function encodeNews(sender: string, news: News): string {
  if (news.type !== 'entries') return `${sender}${JSON.stringify(news)}\n`;
  const header: Header = {
    type: 'entries',
    after: { seq: news.after.seq, id: news.after.id },
    entries: news.entries.map(({ id, json }) => [id, json.length]),
  };
  return `${sender}${JSON.stringify(header)}\n${news.entries.map(({ json }) => json).join('')}`;
}

export function decodeNews(message: string): News {
  try {
    let at = message.indexOf('\n') + 1;
    const header = JSON.parse(message.slice(message.indexOf('{'), at)) as Header;
    if (header.type !== 'entries') return header;
    const entries = header.entries.map(([id, length], i): StoredEntry => ({
      seq: header.after.seq + i + 1,
      id,
      json: message.slice(at, (at += length)),
    }));
    return { ...header, entries };
  } catch {
    // News that cannot be read is news that was lost (G4).
    return { type: 'resumed' };
  }
}
