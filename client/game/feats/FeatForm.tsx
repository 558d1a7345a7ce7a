import { asTargets, featName, idsOf, readFeat } from '../../../shared/game/client.ts';
import type { Draft } from '../../table/index.ts';
import { ifAny, PickMany } from '../../ui/fields/index.ts';
import { CommandForm, Odds } from '../common/forms/index.ts';
import { targetOptions } from '../common/targets.ts';
import { isAimedFeat } from './isAimedFeat.ts';

export function FeatForm({ state, character, command, change, rolls }: Draft<'UseFeat'>) {
  const feat = readFeat(command.feat)?.feat;
  return (
    <CommandForm verb={`Use ${feat?.name ?? 'it'}`} icon="star">
      <p className="story">
        <b>{featName(command.feat)}.</b> {feat?.text}
      </p>
      {feat && isAimedFeat(feat) && (
        <PickMany
          label="On whom"
          options={targetOptions(state, character.id)}
          values={idsOf(command.targets ?? [])}
          onChange={(ids) => change({ targets: ifAny(asTargets(ids)) })}
        />
      )}
      <Odds rolls={rolls} />
    </CommandForm>
  );
}
