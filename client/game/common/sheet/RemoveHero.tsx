import type { WholeView } from '../../../connection/index.ts';
import { useCommand } from '../../../table/index.ts';
import { Button, Disclosure, RefusalNotice } from '../../../ui/index.ts';

/** For a player whose hero was a mistake. */
export function RemoveHero({ hero: { id, name }, onRemoved }: { hero: WholeView; onRemoved: () => void }) {
  const { send, pending, refusal } = useCommand();
  const remove = async () => (await send({ type: 'RemoveCharacter', characterId: id })) && onRemoved();
  return (
    <Disclosure summary="Remove this hero">
      <p className="hint">{name} leaves the story. Only the GM can bring them back.</p>
      <Button small variant="danger" icon="trash" pending={pending} onClick={() => void remove()}>
        Remove {name}
      </Button>
      <RefusalNotice message={refusal} />
    </Disclosure>
  );
}
