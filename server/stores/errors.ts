export function reason(error: unknown): string {
  // A name with several addresses fails once for each, under an error with no message of its own.
  if (error instanceof AggregateError) return reason(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).trim().replace(/\n.*/s, '');
}

/** Whether TLS failed since no authority that Node trusts has signed the server's certificate. */
export const isUnknownAuthority = (error: unknown) =>
  /self.signed certificate|unable to (verify the first|get (local )?issuer) certificate/.test(reason(error));

export const tableExists = (tableId: string) => new Error(`Table ${tableId} exists already.`);

export const tooNew = (where: string, found: number | string, known: number) =>
  `${where} holds data from a newer Retcon (format ${found}; this one reads up to ${known}). ` +
  'Nothing was changed: upgrade Retcon.';
