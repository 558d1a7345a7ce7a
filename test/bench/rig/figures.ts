export function percentile(values: number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * fraction) - 1] ?? NaN;
}

export const median = (values: number[]) => percentile(values, 0.5);

export const KB = 1024;
export const MB = KB * KB;

const THREE_DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export const figure = (value: number | undefined) => (value === undefined ? '' : THREE_DIGITS.format(value));

export const verdict = (met: boolean) => (met ? 'met' : '**missed**');

export const RATIO_HEADINGS = ['ratio', 'target', 'result'];

export const ratioCells = (ratio: number, atMost: number, of = '') => [
  `${ratio.toFixed(2)}x ${of}`.trim(),
  `${atMost}x`,
  verdict(ratio <= atMost),
];

export function markdown(headings: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${headings.map((_, i) => cells[i] ?? '').join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}
