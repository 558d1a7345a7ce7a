import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** This module runs from server/package/ as source, and from under dist/ once built. */
const root = new URL(import.meta.url.endsWith('.ts') ? '../../' : '../../../', import.meta.url);

export const WEB_FOLDER = fileURLToPath(new URL('dist/web', root));

/** `retcon-table/client` as one module, for a page that has no bundler. */
export const CLIENT_FOLDER = fileURLToPath(new URL('dist/bundle', root));

/** The page that a saved session is put into. */
export const SAVED_FOLDER = fileURLToPath(new URL('dist/saved', root));

export const { version: VERSION } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8')) as {
  version: string;
};
