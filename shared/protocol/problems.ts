import type { z } from 'zod';

/** The first thing wrong with some input, as a sentence that names the field. */
export function describeProblem({ issues: [issue] }: z.ZodError): string {
  const field = issue?.path.map(String).join('.');
  const cause = issue?.code === 'invalid_key' ? issue.issues[0] : issue;
  // A message may quote the input, which can be as long as a frame.
  return `${field ? `${field}: ` : ''}${cause?.message ?? 'Invalid input'}`.slice(0, 300);
}
