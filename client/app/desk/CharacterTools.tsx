import { SIDES, type WholeView } from '../../../shared/game/client.ts';
import { useOffers } from '../../game/common/controls/useOffers.tsx';
import { isHero } from '../../game/common/grouping.ts';
import { SendRefusal, useTable } from '../../table/index.ts';
import { Menu, useOpenDialog, type MenuItem } from '../../ui/index.ts';
import { AssignDialog } from './AssignDialog.tsx';
import { reveal } from './reveal.ts';

const SIDE_CHANGES = { foe: 'Make a foe', ally: 'Make an ally', neutral: 'Make neutral' };

/** All that the GM can do to one character. `compact` is for a row of the desk. */
export function CharacterTools({ character, compact }: { character: WholeView; compact?: boolean }) {
  const { state } = useTable();
  const { one, all, sender } = useOffers(character);
  const openDialog = useOpenDialog();
  const { id: characterId, name, kind, sheet } = character;
  const hidden = state.hidden.includes(characterId);

  const items: (MenuItem | false)[] = [
    kind === 'npc' && {
      label: hidden ? 'Reveal' : 'Hide',
      icon: hidden ? 'eye' : 'hidden',
      onSelect: () =>
        hidden ? reveal(sender, state, [characterId]) : sender.send({ type: 'HideCharacter', characterId }),
    },
    ...SIDES.filter((side) => kind === 'npc' && side !== (sheet.side ?? 'foe')).map((side) => ({
      label: SIDE_CHANGES[side],
      icon: 'flag' as const,
      onSelect: () => sender.send({ type: 'UpdateCharacter', characterId, sheet: { side } }),
    })),
    ...all('gmTools'),
    isHero(character) && {
      label: 'Assign to a player…',
      icon: 'people',
      onSelect: () => openDialog((close) => <AssignDialog hero={character} onClose={close} />),
    },
    one('RemoveCharacter', { label: 'Remove' }),
  ];

  return (
    <>
      <Menu label={`GM tools for ${name}`} items={items} small icon="more">
        {!compact && 'GM tools'}
      </Menu>
      <SendRefusal sender={sender} />
    </>
  );
}
