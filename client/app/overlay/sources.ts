/** What an overlay's link can name as its `source`, with the size in pixels that suits a 1080p canvas. */
export const SOURCES = {
  party: { label: 'Party', width: 1920, height: 260, about: 'The heroes, along the bottom of the stream.' },
  turns: { label: 'Turn order', width: 360, height: 720, about: 'It is clear until there is a fight.' },
  roll: { label: 'Latest roll', width: 760, height: 320, about: 'What has just happened, with its dice.' },
  map: { label: 'Map', width: 720, height: 480, about: 'It follows the action, and is clear with no map.' },
  all: {
    label: 'All in one',
    width: 1920,
    height: 1080,
    about: 'The party, the turn order, the latest roll and the scene’s picture, over the whole canvas.',
  },
} as const;

export type SourceName = keyof typeof SOURCES;

export interface SourceOptions {
  source: SourceName;
  /** Whether to show what people say out of character. */
  talk: boolean;
}

export const SOURCE_NAMES = Object.keys(SOURCES) as SourceName[];

/** Nothing, if the query names a source that there is not. */
export function readOptions(query: string): SourceOptions | undefined {
  const asked = new URLSearchParams(query);
  const source = SOURCE_NAMES.find((name) => name === (asked.get('source') ?? 'all'));
  return source && { source, talk: asked.get('talk') === '1' };
}

export const tellsStory = (source: SourceName) => source === 'roll' || source === 'all';

export function withOptions(overlayLink: string, { source, talk }: SourceOptions): string {
  const url = new URL(overlayLink);
  if (source !== 'all') url.searchParams.set('source', source);
  if (talk && tellsStory(source)) url.searchParams.set('talk', '1');
  return url.href;
}
