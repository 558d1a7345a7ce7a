import type { z } from 'zod';

/** Parse with this, or a long list of wrong items makes a far larger list of problems (G9). */
export const FIRST_PROBLEM: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/** The first thing wrong with some input, as a sentence that names the field. */
export function describeProblem({ issues: [issue] }: z.ZodError): string {
  const field = issue?.path.map(String).join('.');
  const cause = issue?.code === 'invalid_key' ? issue.issues[0] : issue;
  // A message may quote the input, which can be as long as a frame.
  return `${field ? `${field}: ` : ''}${cause?.message ?? 'Invalid input'}`.slice(0, 300);
}
