import { useObserved } from '../../browser/observable.ts';
import { stored } from '../../browser/stored.ts';
import { OwnLinkDialog } from '../../features/invite/OwnLinkDialog.tsx';
import { useSeat } from '../../table/index.ts';
import { Button, Notice, useOpenDialog } from '../../ui/index.ts';

const LINKS_NOTED = 50;

/** The ends of the GM tokens that this browser has shown. A reset link is offered again. */
const shown = stored<string[]>('links-shown', []);

/** The address bar does not hold the GM's link, so until they have seen it, a bookmark is not enough. */
export function KeepLink() {
  const mark = useSeat().access.token.slice(-8);
  const openDialog = useOpenDialog();
  const marks = useObserved(shown);
  if (marks.includes(mark)) return null;

  function show() {
    shown.set([mark, ...marks].slice(0, LINKS_NOTED));
    openDialog((close) => <OwnLinkDialog onClose={close} />);
  }

  return (
    <Notice tone="blue" icon="link">
      <div className="row">
        <span className="grow">Keep your GM link, in case this browser forgets you.</span>
        <Button small onClick={show}>
          Show my link
        </Button>
      </div>
    </Notice>
  );
}
