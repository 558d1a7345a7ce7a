import { useState } from 'react';
import {
  asTargets,
  idsOf,
  radiusOfTechnique,
  strikeOfTechnique,
  strikeTags,
  switchesFor,
  type TechniqueView,
} from '../../../shared/game/client.ts';
import { describeRange, describeSpecials } from '../../../shared/game/topics/ki/design.ts';
import type { Draft } from '../../table/index.ts';
import { ifAny, namedOptions, PickMany, Select } from '../../ui/fields/index.ts';
import { Disclosure } from '../../ui/index.ts';
import {
  AreaField,
  blowDice,
  CommandForm,
  LethalField,
  Odds,
  Switches,
  TargetField,
} from '../common/forms/index.ts';
import { opponentOptions } from '../common/targets.ts';

const describe = ({ damage, range, specials }: TechniqueView) =>
  [damage || 'No damage', describeRange(range), ...describeSpecials(specials)].join(', ');

export function TechniqueForm({
  state,
  character,
  command,
  change,
  field,
  rolls,
  amending,
}: Draft<'UseTechnique'>) {
  const { techniques, kiCap, ki } = character;
  const technique = techniques.find(({ id }) => id === command.techniqueId);
  const [atNoOne, setAtNoOne] = useState(amending === true);
  const [opponents, others] = [opponentOptions(state, character.id), idsOf(command.targets ?? [])];
  const cost = technique?.cost ?? 0;
  const paid = command.again ? Math.ceil(cost / 2) : cost;
  return (
    <CommandForm
      dice={blowDice(command.targetId ?? rolls[0]?.target)}
      verb={command.again ? 'Strike again' : 'Use technique'}
      icon="bolt"
      summary={`Costs ${paid} Ki, ${paid > ki.current ? `with only ${ki.current} in the pool` : `leaving ${ki.current - paid}`}`}
      warning={kiCap !== null && cost > kiCap.cost && `The GM’s warning: ${kiCap.reason}`}
    >
      <Select
        label="Technique"
        hint={technique && describe(technique)}
        options={namedOptions(techniques)}
        value={command.techniqueId}
        onChange={(techniqueId) => change({ techniqueId, targets: undefined, switches: undefined })}
      />
      {!command.again && (
        <AreaField
          state={state}
          radius={(technique && radiusOfTechnique(technique)) || undefined}
          userId={character.id}
          sparesUser
          isAimed={amending}
          value={{
            at: command.at,
            except: command.except,
            ids: [...(command.targetId ? [command.targetId] : []), ...others],
          }}
          onChange={({ ids, ...area }) => {
            const targetId = area.at ? undefined : ids[0];
            change({ ...area, targetId, targets: ifAny(asTargets(ids.filter((id) => id !== targetId))) });
          }}
        >
          <TargetField
            options={[...opponents, { value: '', label: 'No one' }]}
            value={command.targetId ?? (atNoOne ? '' : undefined)}
            onChange={(targetId) => {
              setAtNoOne(targetId === '');
              change({ targetId: targetId || undefined });
            }}
          />
          {command.targetId && Boolean(technique?.specials.wideRadius) && (
            <PickMany
              label="Also caught in its radius"
              options={opponents.filter(({ value }) => value !== command.targetId)}
              values={others}
              onChange={(ids) => change({ targets: ifAny(asTargets(ids)) })}
            />
          )}
        </AreaField>
      )}
      {!command.again && <LethalField lethal={command.lethal} onChange={(lethal) => change({ lethal })} />}
      <Odds rolls={rolls} />
      {technique && command.targetId && (
        <Disclosure summary="Cover and surprise" startOpen={command.switches !== undefined}>
          <Switches
            offered={switchesFor(character, strikeTags(character, strikeOfTechnique(technique)))}
            {...field('switches')}
          />
        </Disclosure>
      )}
    </CommandForm>
  );
}
