import { noteAddressTold } from '../../connection/index.ts';
import { useSeat } from '../../table/index.ts';
import { Button, Notice, RefusalNotice, useOpenDialog, useTask } from '../../ui/index.ts';
import { EveryonesLinks } from './EveryonesLinks.tsx';
import { useAddress } from './useAddress.ts';

/** Tells the GM that the players' links have stopped working, until the GM has sent new ones. */
export function NewAddress() {
  const { access } = useSeat();
  const { address, askAgain } = useAddress();
  const openDialog = useOpenDialog();
  const { run, pending, refusal } = useTask();
  if (address?.status !== 'open' || !address.hasChanged) return null;

  return (
    <Notice icon="link" role="status">
      <div className="row spread">
        <span>
          <b>The table has a new address.</b> Your players need new links.
        </span>
        <div className="row">
          <Button
            small
            variant="primary"
            onClick={() => openDialog((close) => <EveryonesLinks onClose={close} />)}
          >
            Everyone’s links
          </Button>
          <Button
            small
            pending={pending}
            onClick={() => void run(() => noteAddressTold(access, address.url).then(askAgain))}
          >
            I have sent them
          </Button>
        </div>{' '}
      </div>
      <RefusalNotice message={refusal} />
    </Notice>
  );
}
