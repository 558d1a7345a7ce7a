import { useEffect, useRef, useState } from 'react';

/** A row's controls open by themselves on its turn, and come into view. The GM's own choice holds until that changes. */
export function useOpenWhenDue(due: boolean) {
  const [chosen, setChosen] = useState({ due, open: due });
  if (chosen.due !== due) setChosen({ due, open: due });
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (due) row.current?.scrollIntoView({ block: 'nearest' });
  }, [due]);
  return [chosen.open, () => setChosen({ due, open: !chosen.open }), row] as const;
}
