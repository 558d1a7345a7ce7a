import { isRefusal } from '../../../shared/engine/client.ts';
import { counted } from '../../../shared/english.ts';
import { kiCostOf, sum } from '../../../shared/game/client.ts';
import { priceDesign } from '../../../shared/game/topics/ki/design.ts';
import { useSeat, type Draft } from '../../table/index.ts';
import { Checkbox, NameField, OptionalSelect } from '../../ui/fields/index.ts';
import { CommandForm } from '../common/forms/index.ts';
import { DamageFields, RangeFields } from './DesignFields.tsx';
import { chanceOf, Ledger } from './Ledger.tsx';
import { PoolOffer } from './PoolOffer.tsx';
import { SpecialFields } from './SpecialFields.tsx';
import './workshop.css';

export function InventionForm({
  character,
  command,
  change,
  request,
  setRequest,
  amending,
}: Draft<'AttemptKiInvention' | 'LearnFromTeacher'>) {
  const { isGm } = useSeat();
  const { characterId, name = '' } = command;
  const { techniques, ki, kiCap } = character;
  const taught = command.type === 'LearnFromTeacher';
  const techniqueId = taught ? undefined : command.techniqueId;
  // An old improvement started from a technique that has since changed, so it cannot be priced here.
  const unpriced = amending === true && techniqueId !== undefined;
  const old = unpriced ? undefined : techniques.find(({ id }) => id === techniqueId);
  const quote = priceDesign(command, old);
  const priced = unpriced || isRefusal(quote) ? undefined : quote;
  const cost = kiCostOf(priced?.dice ?? []);
  const chance = taught || amending ? undefined : chanceOf(ki.skill + sum(priced?.modifiers ?? []));
  const isBlank = name.trim() !== '' && priced?.dice.length === 0;

  const workOn = (id?: string) =>
    setRequest({
      ...request,
      command: { type: 'AttemptKiInvention', characterId, ...(id ? { techniqueId: id } : { name }) },
    });

  return (
    <CommandForm
      dice={taught ? [] : [{ name: 'percentile', label: 'percentile' }]}
      verb={taught ? 'Learn it' : `Try to ${techniqueId ? 'improve' : 'invent'} it`}
      icon="bolt"
      summary={
        priced && (
          <b className="workshop-total">{`${chance === undefined ? '' : `${chance}% · `}${cost} Ki`}</b>
        )
      }
      warning={
        kiCap !== null && cost > kiCap.cost
          ? `The GM’s warning: ${kiCap.reason}`
          : cost > ki.max && !amending
            ? `A use costs ${cost} Ki, and ${character.name}’s pool holds ${ki.max}.`
            : isBlank && 'As it stands, this technique does no damage.'
      }
    >
      {!amending && <PoolOffer character={character} />}
      <div className="with-aside">
        <div className="form stack">
          {techniques.length > 0 && !taught && (
            <OptionalSelect
              label="Work on"
              none="A new technique"
              options={techniques.map((each) => ({ value: each.id, label: `Improving ${each.name}` }))}
              value={techniqueId}
              onChange={workOn}
            />
          )}
          {techniqueId === undefined && (
            <NameField
              label="Technique name"
              required
              data-autofocus
              value={name}
              onChange={(next) => change({ name: next })}
            />
          )}
          <DamageFields design={command} old={old} change={change} />
          <RangeFields design={command} old={old} change={change} />
          <SpecialFields design={command} old={old} change={change} />
          {isGm && !amending && techniqueId === undefined && (
            <Checkbox
              label="Learned from a teacher"
              hint="Two tries, and no roll."
              checked={taught}
              onChange={(on) =>
                setRequest({
                  command: { ...command, name, type: on ? 'LearnFromTeacher' : 'AttemptKiInvention' },
                })
              }
            />
          )}
        </div>
        {!unpriced && (
          <Ledger priced={priced} skill={chance === undefined ? undefined : ki.skill}>
            {character.name} has {counted(ki.tries, 'try', 'tries')} left at this level. A try is spent win or
            lose.
          </Ledger>
        )}
      </div>
    </CommandForm>
  );
}
