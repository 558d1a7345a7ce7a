import { readFileSync } from 'node:fs';

/** The rules on a page, as `N4, S1–S5`. */
function numbersOn(page: string): string {
  const numbers = [...new Set(readFileSync(page, 'utf8').match(/(?<=^\*\*)[A-Z]\d+(?=\.)/gm))];
  const has = (rule: string, step: number) =>
    numbers.includes(`${rule.charAt(0)}${Number(rule.slice(1)) + step}`);
  return numbers
    .toSorted((one, other) => one.localeCompare(other, 'en', { numeric: true }))
    .map((rule) => (has(rule, 1) ? (has(rule, -1) ? '' : `${rule}–`) : `${rule}, `))
    .join('')
    .slice(0, -2);
}

/** The rules' index, with the last column of each page's row filled in from that page. */
export const withRuleNumbers = (index: string) =>
  index.replace(
    /^(\| \[.*\]\((rules\/\S+)\) *\|[^|]*\|).*$/gm,
    (_, start: string, page: string) => `${start} ${numbersOn(`docs/${page}`)} |`,
  );
