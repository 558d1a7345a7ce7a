import type { SessionView } from './types.ts';

/** "Session 2: The Drowned Bell" */
export const sessionName = ({ number, title }: { number: number; title?: string }) =>
  `Session ${number}${title ? `: ${title}` : ''}`;

/** Its day in words. With no `locale` or `timeZone`, in the reader's own. A day that the GM gave is the same everywhere. */
export function sessionDay(
  { date, at }: Pick<SessionView, 'date' | 'at'>,
  locale?: string,
  timeZone?: string,
): string {
  if (date === undefined && at === undefined) return '';
  const format = new Intl.DateTimeFormat(locale, {
    dateStyle: 'long',
    timeZone: date === undefined ? timeZone : 'UTC',
  });
  // eslint-disable-next-line no-restricted-globals -- it reads no clock
  return format.format(at ?? Date.parse(date ?? ''));
}
