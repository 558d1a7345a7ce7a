import { useMemo, useState } from 'react';
import { getPictures } from '../../connection/http.ts';
import type { Access } from '../../connection/links.ts';
import { useReading, useSeat } from '../../table/index.ts';

const readList = async ({ access }: { access: Access }) => (await getPictures(access)).pictures;

/** All of a table's pictures, for the GM. */
export function usePictureList() {
  const { access } = useSeat();
  const [changes, setChanges] = useState(0);
  const key = useMemo(() => ({ access, changes }), [access, changes]);
  const { value: pictures, error } = useReading(key, readList, 0);
  return { pictures, error, reload: () => setChanges(changes + 1) };
}
