import { useState } from 'react';

/** A row's controls open by themselves on its turn. The GM's own choice holds until that changes. */
export function useOpenWhenDue(due: boolean) {
  const [chosen, setChosen] = useState({ due, open: due });
  if (chosen.due !== due) setChosen({ due, open: due });
  return [chosen.open, () => setChosen({ due, open: !chosen.open })] as const;
}
