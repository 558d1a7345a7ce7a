import { Disclosure } from '../../ui/index.ts';

/** An NPC's notes, which no player sees. */
export function Notes({ notes }: { notes: string | undefined }) {
  return (
    notes && (
      <Disclosure summary="Notes">
        <p className="sheet-notes story">{notes}</p>
      </Disclosure>
    )
  );
}
