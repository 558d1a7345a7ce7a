// A recap as Markdown. It needs none of the rules, so that a browser can write it too.
import { counted } from '../../english.ts';
import type { Recap, RecapLine, SessionView } from './types.ts';
import { sessionDay, sessionName } from './session-names.ts';

/** Keeps people's words from being read as Markdown, as HTML, or as a link. */
export const asText = (words: string) =>
  words
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/[\\`*_[\]|~$@#]|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi, '\\$&')
    .replace(/[&<>]/g, (sign) => ({ '&': '&amp;', '<': '&lt;' })[sign] ?? '&gt;');

export const asParagraphs = (words: string) => words.split('\n').map(asText).filter(Boolean);

export const sceneHeading = (number: number, name?: string) =>
  `Scene ${number}${name ? `: ${asText(name)}` : ''}`;

export const sessionHeading = (session: SessionView, timeZone: string) =>
  `${asText(sessionName(session))}\n\n${sessionDay(session, 'en-GB', timeZone)}`;

const paragraphsOf = ({ text, isNarration }: RecapLine) =>
  asParagraphs(text).map((paragraph) => (isNarration ? `*${paragraph}*` : paragraph));

/** Only what the whole table was told. */
export const withoutSecrets = (recap: Recap): Recap => ({
  ...recap,
  scenes: recap.scenes.flatMap((scene) => {
    const lines = scene.lines.filter(({ secret }) => !secret);
    return lines.length === 0 && scene.lines.length > 0 ? [] : { ...scene, lines };
  }),
});

/** A session that the GM gave no date has the day on which it began in `timeZone`. */
export function writeRecap(tableName: string, recap: Recap, timeZone = 'UTC'): string {
  const scenes = recap.scenes.flatMap(({ number, name, lines }) => [
    `## ${sceneHeading(number, name)}`,
    ...lines.flatMap(paragraphsOf),
  ]);
  const rest =
    recap.omitted > 0 ? [`The full log has ${counted(recap.omitted, 'more moment')} like these.`] : [];
  const body = scenes.length > 0 ? scenes : ['Nothing has happened yet that a recap would tell.'];
  return `${[`# ${asText(tableName)}, ${sessionHeading(recap, timeZone)}`, ...body, ...rest].join('\n\n')}\n`;
}
