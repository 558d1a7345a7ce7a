import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** This module runs from server/ as source, and from dist/server/ once built. */
const root = new URL(import.meta.url.endsWith('.ts') ? '../' : '../../', import.meta.url);

export const WEB_FOLDER = fileURLToPath(new URL('dist/web', root));

export const { version: VERSION } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8')) as {
  version: string;
};
