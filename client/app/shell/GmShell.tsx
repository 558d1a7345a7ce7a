import { InviteDialog } from '../../features/invite/InviteDialog.tsx';
import { Who } from '../../game/common/forms/Who.tsx';
import type { Screens } from '../../table/index.ts';
import { EntryTools } from '../corrections/EntryTools.tsx';
import { CharacterTools } from '../desk/CharacterTools.tsx';
import { GmDesk } from '../desk/GmDesk.tsx';
import { GmRequests } from '../desk/GmRequests.tsx';
import { PLAYER_SCREENS } from './playerScreens.ts';
import { Shell } from './Shell.tsx';

const GM_SCREENS: Screens[] = [
  ...PLAYER_SCREENS,
  ...Object.values(import.meta.glob<Screens>('../../game/*/gm.tsx', { eager: true, import: 'screens' })),
  {
    places: {
      notices: GmRequests,
      invite: InviteDialog,
      cardFoot: CharacterTools,
      entry: EntryTools,
      subjects: Who,
    },
  },
];

/** The shell with all that only the GM has, which no one else loads. */
export function GmShell() {
  return <Shell screens={GM_SCREENS} own={<GmDesk />} />;
}
