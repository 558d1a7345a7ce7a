import { z } from 'zod';
import { storedField } from '../messages/stored-fields.ts';

/** A player, by the name that they had then. Where there may be none, none means the GM. */
export const person = z.strictObject({
  seatId: z.string().regex(/^seat-[\w-]{1,59}$/),
  name: storedField.name,
});
export type Person = z.infer<typeof person>;
