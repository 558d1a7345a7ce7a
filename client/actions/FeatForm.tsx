import { asTargets, idsOf } from '../../shared/engine/client.ts';
import { featName, readFeat, type Feat } from '../../shared/game/client.ts';
import { DraftForm } from '../forms/DraftForm.tsx';
import { Odds } from '../forms/Odds.tsx';
import { ifAny } from '../forms/options.ts';
import type { CommandFormProps } from '../forms/props.ts';
import { targetOptions } from '../forms/targets.ts';
import { useDraft } from '../forms/useDraft.ts';
import { useTable } from '../table/context.ts';
import { PickMany } from '../ui/Chips.tsx';

/** The uses that are aimed at others. */
export const isAimedFeat = ({ use }: Feat) =>
  use === 'inspire' || use === 'plan' || use === 'fascinate' || use === 'suggest';

export function FeatForm({ character, ...form }: CommandFormProps<'UseFeat'>) {
  const draft = useDraft(form);
  const { command, change, preview } = draft;
  const { state } = useTable();
  const feat = readFeat(command.feat)?.feat;
  return (
    <DraftForm
      {...form}
      draft={draft}
      dice={preview.result?.rolls ?? []}
      verb={`Use ${feat?.name ?? 'it'}`}
      icon="star"
    >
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
      <Odds rolls={preview.result?.rolls} />
    </DraftForm>
  );
}
