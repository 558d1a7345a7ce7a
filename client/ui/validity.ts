import { useLayoutEffect } from 'react';

/** Has a control stop its form, and say why, for as long as there is a problem. */
export function useProblem(controlId: string, problem: string | undefined): void {
  useLayoutEffect(() => {
    if (problem === undefined) return;
    const control = document.getElementById(controlId) as HTMLInputElement | null;
    control?.setCustomValidity(problem);
    return () => control?.setCustomValidity('');
  });
}

/** Points out the first field that holds something which cannot be used. Hiding that field would lose it in silence. */
export const reportProblemIn = (part: Element | null) =>
  [...(part?.querySelectorAll<HTMLInputElement>('input, textarea') ?? [])].some(
    (field) => field.validity.customError && !field.reportValidity(),
  );

export function whyTooLong(text: string, limit: number | undefined): string | undefined {
  if (limit === undefined || text.length <= limit) return undefined;
  const [most, over] = [limit, text.length - limit].map((count) => count.toLocaleString('en'));
  return `That is ${over} over the limit of ${most} characters. Shorten it.`;
}
