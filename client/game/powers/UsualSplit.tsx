import type { WholeView } from '../../connection/index.ts';
import { useCommand } from '../../table/index.ts';
import { Button, RefusalNotice } from '../../ui/index.ts';

/** P5: makes this cast's split the one that later casts start from. */
export function UsualSplit({ character, ranks }: { character: WholeView; ranks: number }) {
  const { send, pending, refusal } = useCommand();
  const isUsual = ranks === character.ranksOnResilience;
  return (
    <>
      <Button
        small
        variant="quiet"
        icon={isUsual ? 'check' : 'flag'}
        pending={pending}
        disabled={isUsual}
        onClick={() => void send({ type: 'SpendRanksOnResilience', characterId: character.id, ranks })}
      >
        {isUsual ? 'Usual split' : 'Keep as usual'}
      </Button>
      <RefusalNotice message={refusal} />
    </>
  );
}
