export const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

export const inCode = (words: readonly string[]) => words.map((word) => `\`${word}\``).join(', ');
