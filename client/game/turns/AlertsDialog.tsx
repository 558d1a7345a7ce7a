import { useObserved } from '../../browser/observable.ts';
import { Checkbox } from '../../ui/fields/index.ts';
import { Dialog, RefusalNotice, useTask } from '../../ui/index.ts';
import { chime, notify, turnAlerts } from './alerts.ts';

const BLOCKED =
  'This browser has blocked notifications from Retcon. Allow them in its settings for this site.';
const UNABLE =
  'This browser cannot show notifications here. They need HTTPS, and most phones allow none from a page.';

export function AlertsDialog({ onClose }: { onClose: () => void }) {
  const wanted = useObserved(turnAlerts);
  const { run, refusal } = useTask();

  /** One is shown at once, so that the choice is kept only where it works. */
  async function turnOnNotifications() {
    try {
      if ((await Notification.requestPermission()) === 'granted') {
        notify('Your turn will look like this', 'Retcon', 'trial');
        turnAlerts.set({ ...turnAlerts.get(), notify: true });
        return;
      }
    } catch (cause) {
      throw new Error(UNABLE, { cause });
    }
    throw new Error(isSecureContext ? BLOCKED : UNABLE);
  }

  return (
    <Dialog title="When it is your turn" onClose={onClose}>
      <p className="story">
        The tab’s title always says when it is your turn, or the GM asks you to roll. This browser can also:
      </p>
      <Checkbox
        label="Play a chime"
        checked={wanted.chime}
        onChange={(on) => {
          turnAlerts.set({ ...wanted, chime: on });
          if (on) chime();
        }}
      />
      <Checkbox
        label="Show a notification, if you are in another window"
        checked={wanted.notify}
        onChange={(on) => (on ? void run(turnOnNotifications) : turnAlerts.set({ ...wanted, notify: false }))}
      />
      <RefusalNotice message={refusal} />
    </Dialog>
  );
}
