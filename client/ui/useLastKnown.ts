import { useState } from 'react';

/** The value, or while there is none, the last one that there was. It must keep its identity between renders. */
export function useLastKnown<Value>(value: Value | undefined): Value | undefined {
  const [last, setLast] = useState(value);
  if (value !== undefined && value !== last) setLast(value);
  return value ?? last;
}
