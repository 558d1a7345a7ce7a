import {
  asTargets,
  coversArea,
  describeItem,
  ELEMENTS,
  elementsOf,
  extraRankParts,
  findPower,
  idsOf,
  isAimed,
  itemNamed,
  listedPower,
  powerAsCast,
  POWERS,
  radiusOfCast,
  rangeOfPower,
  sum,
  workingRankParts,
} from '../../../shared/game/client.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Draft } from '../../table/index.ts';
import {
  Checkbox,
  ifAny,
  namedOptions,
  OptionalStepper,
  PickOne,
  Select,
  wordOptions,
} from '../../ui/fields/index.ts';
import { Badge, Empty, RefusalNotice } from '../../ui/index.ts';
import { AreaField, CommandForm, DistanceField, Odds, RollForm } from '../common/forms/index.ts';
import { diceOf, freshCast, powersInReach, traitsOf } from './casting.ts';
import { isMeasured } from '../common/targets.ts';
import { CastingFeats, CastOptions } from './CastOptions.tsx';
import { RankSplit } from './RankSplit.tsx';
import { TargetPicker } from './Targets.tsx';
import { describeOutcome, ResultTable, UsePicker } from './Uses.tsx';
import { UsualSplit } from './UsualSplit.tsx';
import './CastForm.css';

export function CastForm(draft: Draft<'CastPower'>) {
  const { state, character, command, change, field, request, setRequest, preview, rolls, amending } = draft;
  const whole = findPower(state.homemade, command.power);
  if (!whole) return <RefusalNotice message="That power is no longer at this table." />;
  const power = powerAsCast(whole, command);

  const cast = preview.result?.cast;
  const known = request.force ? [...POWERS, ...state.homemade] : powersInReach(state, character);
  const item = itemNamed(character.sheet, command.item);
  const fatiguing =
    !item && (power.fatiguing === true || extraRankParts(command).length > 0 || Boolean(cast?.splits.length));
  const ranks = sum(workingRankParts(character, command, 0));
  const spent = command.ranksOnResilience ?? character.ranksOnResilience;
  const workingRanks = cast?.workingRanks ?? ranks - (fatiguing ? spent : 0);
  const range = rangeOfPower(power, workingRanks);

  function switchTo(id: string) {
    const fresh = freshCast(state, character, id);
    setRequest({
      ...request,
      command: { ...fresh, targets: command.targets?.length ? command.targets : fresh.targets },
    });
  }

  return (
    <CommandForm
      dice={[
        ...diceOf(character, power, command, fatiguing),
        ...rolls.filter(
          ({ name }) => name === 'concentration' || name === 'concealment' || (command.at && name === 'save'),
        ),
      ]}
      verb={cast?.long ? 'Begin casting' : 'Cast'}
      icon="spark"
      summary={cast && `Takes ${cast.takes}`}
      warning={
        cast?.knockout && `If Resilience fails, ${character.name} falls unconscious and the power is lost.`
      }
    >
      <div className="cast-form with-aside">
        <div className="form stack">
          <div className="cast-power stack">
            {item ? (
              <p className="story">
                <b>{item.name}:</b> {describeItem(item)}
              </p>
            ) : (
              <Select
                label="Power"
                hideLabel
                value={power.id}
                options={namedOptions(known.includes(whole) ? known : [whole, ...known])}
                onChange={switchTo}
              />
            )}
            <p className="story">{power.text}</p>
            {!listedPower(power.id) && describeOutcome(power) && (
              <p className="hint">{describeOutcome(power)}</p>
            )}
            <div className="chips">
              {traitsOf(item ? { ...power, time: 'standard', fatiguing } : power).map((trait) => (
                <Badge key={trait}>{trait}</Badge>
              ))}
            </div>
          </div>
          {item && item.charges === undefined && (
            <Checkbox
              label="Spend Conviction for +3 on its check"
              checked={Boolean(command.empower)}
              onChange={(on) => change({ empower: on ? 1 : undefined })}
            />
          )}
          <UsePicker power={whole} caster={draft.character} command={command} change={change} />
          {state.map && <CastingFeats draft={draft} power={power} ofArea />}
          <AreaField
            state={state}
            radius={
              coversArea(power, command) ? radiusOfCast(character, power, command, workingRanks) : undefined
            }
            userId={character.id}
            isAround={power.isAround}
            sparesUser={power.sparesCaster}
            isAimed={amending}
            value={{ at: command.at, except: command.except, ids: idsOf(command.targets ?? []) }}
            onChange={({ ids, ...area }) =>
              change({ ...area, targets: ifAny(asTargets(ids)), distance: undefined })
            }
          >
            <TargetPicker command={command} change={change} aimed={isAimed(power) && !power.contact} />
          </AreaField>
          {power.options?.includes('count') && (
            <OptionalStepper
              label="Corpses at hand"
              placeholder="plenty"
              min={1}
              max={LIMITS.copiesPerCommand}
              {...field('count')}
            />
          )}
          {power.options?.includes('element') && (
            <PickOne
              label="Element"
              options={wordOptions(item ? ELEMENTS : elementsOf(character.sheet))}
              required={item !== undefined}
              {...field('element')}
            />
          )}
          {range && (
            <DistanceField
              range={range}
              isRolled={power.attack !== undefined}
              isMeasured={
                command.at !== undefined || isMeasured(state, character, idsOf(command.targets ?? []))
              }
              {...field('distance')}
            />
          )}
        </div>
        <div className="cast-odds stack">
          {fatiguing && (
            <RankSplit
              ranks={ranks}
              spent={spent}
              preview={preview.result}
              onChange={(ranksOnResilience) => change({ ranksOnResilience })}
            >
              {!amending && <UsualSplit character={character} ranks={spent} />}
            </RankSplit>
          )}
          <Odds rolls={rolls} />
          <ResultTable power={power} check={rolls.find(({ name }) => name === 'check')} />
          {preview.result?.rolls.length === 0 && (
            <Empty title="Nothing to roll">This cast calls for no dice.</Empty>
          )}
        </div>
        <CastOptions caster={character} power={power} draft={draft} />
      </div>
    </CommandForm>
  );
}

export const FinishForm = () => <RollForm dice={['resilience', 'check']} />;
