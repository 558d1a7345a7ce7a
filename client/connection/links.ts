/** All that a link holds, and all that it takes to reach a table. */
export interface Access {
  /** Where the server is, with any sub-path: `https://example.org/games/table`. */
  base: string;
  tableId: string;
  token: string;
}

export const urlUnder = (base: string, path: string) => new URL(path, base.replace(/\/*$/, '/'));

export function makeLink({ base, tableId, token }: Access, page?: 'overlay'): string {
  const url = urlUnder(base, `t/${encodeURIComponent(tableId)}${page ? `/${page}` : ''}`);
  url.hash = token;
  return url.href;
}

const LINK = /^(https?:\/\/[^?#]+)\/t\/([\w-]+)(?:\/overlay)?\/?(?:\?[^#]*)?#(\S+)$/i;

export function readLink(link: string): Access {
  const [, base, tableId, token] = LINK.exec(link.trim()) ?? [];
  // The message leaves the link out, since it may hold a token.
  if (!base || !tableId || !token) throw new Error('A link to a table looks like http://HOST/t/ID#TOKEN.');
  return { base, tableId, token };
}
