import { isWhole, skillsOf, type FeedEntry, type WholeView } from '../../../shared/game/client.ts';
import { useLive, useTable } from '../../table/index.ts';
import { Button, lazyPart, useOpenDialog, usualPart } from '../../ui/index.ts';
import { diceIn, mayPayIn, rerollChoices } from './openRolls.ts';

export const RerollDialog = usualPart(async () => (await import('./RerollDialog.tsx')).RerollDialog);
const StuntDialog = lazyPart(async () => (await import('./StuntDialog.tsx')).StuntDialog);

/** Re-roll and Stunt, beside the rolls of these characters. */
export function Claims({ entry, characterIds }: { entry: FeedEntry; characterIds: string }) {
  const { characters } = useTable().state;
  const live = useLive();
  const openDialog = useOpenDialog();
  const isOneWho = (has: (character: WholeView) => boolean) => (id: string) => {
    const character = characters[id];
    return (
      characterIds.split(' ').includes(id) && character !== undefined && isWhole(character) && has(character)
    );
  };
  const rerolls = rerollChoices(
    entry,
    isOneWho((character) => mayPayIn(live.entries, entry, character)),
  );
  const stunts = diceIn(
    entry,
    isOneWho(({ sheet }) => skillsOf(sheet).some((skill) => skill !== 'concentration')),
  ).filter(({ roll }) => roll.stunt === 'open');
  if (rerolls.length + stunts.length === 0) return null;
  return (
    <div className="claims">
      {stunts.length > 0 && (
        <Button
          small
          icon="spark"
          aria-label="Add a stunt"
          onClick={() => openDialog((close) => <StuntDialog choices={stunts} onClose={close} />)}
        >
          Stunt
        </Button>
      )}
      {rerolls.length > 0 && (
        <Button
          small
          icon="star"
          aria-label="Re-roll with Conviction"
          onClick={() => openDialog((close) => <RerollDialog choices={rerolls} onClose={close} />)}
        >
          Re-roll
        </Button>
      )}
    </div>
  );
}
