import {
  isSave,
  isWhole,
  skillOf,
  type Check,
  type Command,
  type WholeView,
} from '../../../shared/game/client.ts';
import type { OfType } from '../../../shared/unions.ts';
import { useTable } from '../../table/index.ts';
import {
  bind,
  namedOptions,
  OptionalSelect,
  OptionalStepper,
  PickOne,
  type Bound,
} from '../../ui/fields/index.ts';
import { Button } from '../../ui/index.ts';
import { CheckSelect, MODIFIER, ModifierField } from '../common/forms/index.ts';

type Asked = Pick<OfType<Command, 'RollCheck'>, 'check' | 'difficulty' | 'modifier' | 'against' | 'targetId'>;

interface CheckFieldsProps {
  rollers: readonly WholeView[];
  command: Asked;
  change: (fields: Partial<Asked>) => void;
  /** It may be aimed at someone whom it is to sway. */
  maySway?: boolean;
}

/** Which check, and what it must beat: a Difficulty, or someone else. */
export function CheckFields({ rollers, command, change, maySway }: CheckFieldsProps) {
  const { characters } = useTable().state;
  const { check, difficulty, against, targetId } = command;
  const { field } = bind(command, change);
  const skill = skillOf(check);
  const tasks = Object.entries(skill?.tasks ?? {});
  const otherId = against?.characterId ?? targetId;
  const other = characters[otherId ?? ''];
  const others = Object.values(characters).filter(({ id }) => !rollers.some((each) => each.id === id));

  function contest(next: Check, chosenId?: string): Partial<Asked> {
    const characterId = isSave(next) ? undefined : chosenId;
    const { sways, opposedBy: theirs = next } = skillOf(next) ?? {};
    const isSwaying = maySway && sways;
    return {
      check: next,
      targetId: isSwaying ? characterId : undefined,
      against:
        isSwaying || characterId === undefined
          ? undefined
          : { characterId, check: sways ? 'sense-motive' : theirs },
      difficulty: characterId === undefined ? difficulty : undefined,
    };
  }

  return (
    <>
      <CheckSelect
        label="Save or check"
        rollers={rollers}
        saves
        abilities
        value={check}
        onChange={(next) => change(contest(next, otherId))}
      />
      {skill && <p className="hint">{skill.text}</p>}
      {tasks.length > 0 && otherId === undefined && (
        <div className="chips" role="group" aria-label="Usual Difficulties">
          {tasks.map(([task, amount]) => (
            <Button
              key={task}
              small
              aria-pressed={difficulty === amount}
              onClick={() => change({ difficulty: amount })}
            >
              {task} <b>{amount}</b>
            </Button>
          ))}
        </div>
      )}
      <div className="columns">
        {otherId === undefined && (
          <OptionalStepper label="Difficulty" placeholder="none" {...MODIFIER} {...field('difficulty')} />
        )}
        {!isSave(check) && (
          <OptionalSelect
            label={maySway && skill?.sways ? 'Whom to sway' : 'Opposed by'}
            none="No one"
            options={namedOptions(others)}
            value={otherId}
            onChange={(id) => change(contest(check, id))}
          />
        )}
        {against && (
          <CheckSelect
            label="Their roll"
            rollers={other && isWhole(other) ? [other] : []}
            saves
            abilities
            value={against.check}
            onChange={(theirs) => change({ against: { ...against, check: theirs } })}
          />
        )}
        <ModifierField {...field('modifier')} />
      </div>
    </>
  );
}

const TAKES = [
  { value: 'roll', label: 'Roll' },
  { value: '5', label: 'Take 5' },
  { value: '10', label: 'Take 10' },
  { value: '20', label: 'Take 20' },
] as const;

type Take = OfType<Command, 'RollCheck'>['take'];

export function TakeField({ value, onChange }: Bound<Take>) {
  return (
    <PickOne
      label="The die"
      hint={value === 20 && 'It takes twenty times as long, and only where failing costs nothing.'}
      options={TAKES}
      value={value ? `${value}` : 'roll'}
      onChange={(take) => onChange(take === 'roll' ? undefined : (Number(take) as Take))}
    />
  );
}
