import type { WholeView } from '../../connection/index.ts';
import { useCommand } from '../../table/useCommand.tsx';
import { Button } from '../../ui/Button.tsx';
import { RefusalNotice } from '../../ui/Notice.tsx';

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
