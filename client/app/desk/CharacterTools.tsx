import { listedPower, type EffectView, type WholeView } from '../../../shared/game/client.ts';
import { useOpenAction } from '../../game/common/controls/useOpenForm.tsx';
import { useTable } from '../../table/context.ts';
import { SendRefusal } from '../../table/SendRefusal.tsx';
import { useCommand } from '../../table/useCommand.tsx';
import { isActing } from '../../game/common/waiting.ts';
import { useOpenDialog } from '../../ui/DialogHost.tsx';
import { Menu, type MenuItem } from '../../ui/Menu.tsx';
import { AssignDialog } from './AssignDialog.tsx';
import { BLANKS } from './blanks.ts';
import type { GmFormCommand } from './catalog.ts';
import { FIRST_CAP } from '../../game/ki/gm.tsx';
import { useOpenGmForm } from './useOpenGmForm.tsx';

/** All that the GM can do to one character. `compact` is for a row of the desk. */
export function CharacterTools({ character, compact }: { character: WholeView; compact?: boolean }) {
  const { state } = useTable();
  const sender = useCommand();
  const open = useOpenGmForm();
  const openAction = useOpenAction();
  const openDialog = useOpenDialog();
  const { id: characterId, name, kind, kiCap } = character;
  const hidden = state.hidden.includes(characterId);
  const acting = isActing(state, characterId);
  const fighting = state.combat?.order.includes(characterId) === true;
  const effects = Object.values(state.effects);
  const borne = effects.filter(({ on }) => on.includes(characterId));
  const sleep = borne.find(({ power }) => listedPower(power)?.sleep);
  const effect = borne[0] ?? effects.find(({ casterId }) => casterId === characterId);

  const form = (label: string, icon: MenuItem['icon'], command: GmFormCommand): MenuItem => ({
    label: `${label}…`,
    icon,
    onSelect: () => open(command),
  });
  const ending = ({ id, on }: EffectView): GmFormCommand => ({
    type: 'EndEffect',
    effectId: id,
    targetId: on.length > 1 && on.includes(characterId) ? characterId : undefined,
  });

  const items: (MenuItem | false)[] = [
    kind === 'npc' && {
      label: hidden ? 'Reveal' : 'Hide',
      icon: hidden ? 'eye' : 'hidden',
      onSelect: () => sender.send({ type: hidden ? 'RevealCharacter' : 'HideCharacter', characterId }),
    },
    form('Adjust tracks and pools', 'settings', { type: 'AdjustCharacter', characterId }),
    form('Deal damage', 'sword', BLANKS.damage([characterId])),
    form('Give a condition', 'warning', BLANKS.condition([characterId])),
    sleep !== undefined && {
      label: 'Wake',
      icon: 'moon',
      onSelect: () => sender.send(ending(sleep)),
    },
    effect !== undefined && form('End an effect', 'close', ending(effect)),
    fighting && {
      label: acting ? 'Pass their turn' : 'Skip ahead and pass their turn',
      icon: 'next',
      onSelect: () => sender.send({ type: 'EndTurn', characterId }, { force: acting ? undefined : true }),
    },
    form('Portrait', 'picture', {
      type: 'SetPortrait',
      characterIds: [characterId],
      picture: character.portrait ?? null,
    }),
    form('Award Conviction', 'star', BLANKS.award([characterId])),
    form('Grant Ki tries', 'bolt', { type: 'GrantKiTries', characterId, tries: 1 }),
    {
      label: 'Teach a technique…',
      icon: 'book',
      onSelect: () => openAction({ type: 'LearnFromTeacher', characterId, name: '' }),
    },
    form('Cap techniques', 'lock', { type: 'CapTechniques', characterId, cap: kiCap ?? FIRST_CAP }),
    kind === 'hero' && {
      label: 'Assign to a player…',
      icon: 'people',
      onSelect: () => openDialog((close) => <AssignDialog hero={character} onClose={close} />),
    },
    { ...form('Remove', 'trash', { type: 'RemoveCharacter', characterId }), danger: true },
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
