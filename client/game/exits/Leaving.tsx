import { isWhole, type CharacterView } from '../../../shared/game/client.ts';
import { SendRefusal, useCommand, useTable, type Draft } from '../../table/index.ts';
import { Button, Menu, Notice } from '../../ui/index.ts';
import { useOpenForm } from '../common/controls/useOpenForm.tsx';
import { CheckSelect, CommandForm, NoteField, Odds } from '../common/forms/index.ts';
import { isMinionOrBeast, whyHelpless } from '../common/helpless.ts';

export function LeaveForm({ character, command, change, field }: Draft<'LeaveScene'>) {
  return (
    <CommandForm summary="A point of Conviction">
      <p className="story">
        {character.name} gets away and recovers, but cannot come back until the next scene. Only someone who
        spends a point too can try to stop it.
      </p>
      <NoteField label="How?" {...field('note')} />
      <CheckSelect
        label="If anyone tries, roll"
        rollers={[character]}
        abilities
        value={command.check ?? 'cha'}
        onChange={(check) => change({ check })}
      />
    </CommandForm>
  );
}

export function PreventForm({ character, command, change, rolls, amending }: Draft<'PreventExit'>) {
  return (
    <CommandForm dice={amending ? ['check'] : undefined} summary="A point of Conviction">
      <CheckSelect
        label="Roll"
        rollers={[character]}
        abilities
        more={{ same: 'The same as they do' }}
        value={command.check ?? 'same'}
        onChange={(check) => change({ check: check === 'same' ? undefined : check })}
      />
      <Odds rolls={rolls} />
    </CommandForm>
  );
}

/** Across the page while someone's exit waits, with a button for whoever could oppose it. */
export function Leaving({ leaver }: { leaver: CharacterView }) {
  const { state, isGm, canAct, plays } = useTable();
  const sender = useCommand();
  const open = useOpenForm();
  const { id: targetId, name } = leaver;
  const stops = Object.values(state.characters)
    .filter(isWhole)
    .filter((each) => canAct && plays(each.id) && each.side !== leaver.side)
    .filter((each) => each.conviction.current > 0 && !each.sheet.minion && !whyHelpless(each))
    .sort((one, other) => Number(isMinionOrBeast(one)) - Number(isMinionOrBeast(other)))
    .map(({ id: characterId, name: label }) => ({
      label,
      onSelect: () => open({ type: 'PreventExit', characterId, targetId }),
    }));
  const [only, ...others] = stops;
  return (
    <Notice tone="gold" role="status">
      <span className="row">
        <span className="grow">
          <b>{name}</b> is leaving the scene. Only a point of Conviction can stop that.
        </span>
        {only && others.length === 0 && (
          <Button small icon="star" aria-haspopup="dialog" onClick={only.onSelect}>
            {only.label} tries…
          </Button>
        )}
        {others.length > 0 && (
          <Menu small icon="star" label="Who tries" items={stops}>
            Who tries
          </Menu>
        )}
        {isGm && canAct && (
          <Button
            small
            variant="primary"
            pending={sender.pending}
            onClick={() => void sender.send({ type: 'AllowExit', characterId: targetId })}
          >
            Let {name} go
          </Button>
        )}
      </span>
      <SendRefusal sender={sender} />
    </Notice>
  );
}
