import { use, useEffect, useState } from 'react';
import { groupOf, isWhole, type CharacterView } from '../../../../shared/game/client.ts';
import { useTable } from '../../../table/index.ts';
import { PickMany } from '../../../ui/fields/index.ts';
import { Button } from '../../../ui/index.ts';
import { gathered, groupName, isHero } from '../grouping.ts';
import { AmendedEntry } from './amended.ts';
import './shortcut.css';

interface WhoProps {
  label?: string;
  hint?: string;
  required?: boolean;
  /** Those on offer, if not everyone. Anyone ticked is offered too. */
  among?: (character: CharacterView) => boolean;
  /** Buttons that each tick those whom they describe. */
  shortcuts?: Record<string, (character: CharacterView) => boolean>;
  ids: readonly string[];
  onChange: (ids: string[]) => void;
}

const USUAL_SHORTCUTS: NonNullable<WhoProps['shortcuts']> = {
  Everyone: ({ dead }) => !dead,
  Heroes: (each) => !each.dead && isHero(each),
  'No one': () => false,
};

/** Picks characters. A group of minions is one chip, until only some of it are wanted. */
export function Who({
  label = 'Who',
  among,
  shortcuts = USUAL_SHORTCUTS,
  ids,
  onChange,
  ...field
}: WhoProps) {
  const { state } = useTable();
  const [isSplit, setSplit] = useState(false);
  // Someone who is removed while the form is open has no chip left to untick.
  const present = use(AmendedEntry) ? ids : ids.filter((id) => id in state.characters);
  useEffect(() => {
    if (present.length < ids.length) onChange([...present]);
  });
  const isTicked = ({ id }: CharacterView) => ids.includes(id);
  const offered = Object.values(state.characters).filter((each) => isTicked(each) || (among?.(each) ?? true));
  const chips = gathered(offered, (each) => (isWhole(each) && !isSplit ? groupOf(each) : undefined)).flatMap(
    (group): (typeof group)[] =>
      group.every(isTicked) || !group.some(isTicked) ? [group] : group.map((member) => [member]),
  );

  function pick(values: string[]) {
    const picked = chips
      .filter(([{ id }]) => values.includes(id))
      .flatMap((chip) => chip.map(({ id }) => id));
    // Those who stay keep their order, which a group's attacks are dealt in.
    onChange([...new Set([...ids.filter((id) => picked.includes(id)), ...picked])]);
  }
  const shortcut = (name: string, onClick: () => void) => (
    <Button key={name} small variant="quiet" className="shortcut" onClick={onClick}>
      {name}
    </Button>
  );
  const buttons = [
    ...Object.entries(shortcuts).map(([name, isMeant]) =>
      shortcut(name, () => onChange(offered.filter(isMeant).map(({ id }) => id))),
    ),
    ...(chips.length < offered.length ? [shortcut('Show each minion', () => setSplit(true))] : []),
  ];

  return (
    <div className="stack tight">
      <PickMany
        {...field}
        label={label}
        options={chips.map((chip) => ({
          value: chip[0].id,
          label: groupName(chip) + (chip.every(({ id }) => state.hidden.includes(id)) ? ' (hidden)' : ''),
        }))}
        values={chips.flatMap(([first]) => (isTicked(first) ? first.id : []))}
        onChange={pick}
      />
      {buttons.length > 0 && <div className="row">{buttons}</div>}
    </div>
  );
}
