import { asTargets, idsOf } from '../../../shared/engine/client.ts';
import { featName, readFeat, type Feat } from '../../../shared/game/client.ts';
import { DraftForm } from '../common/forms/CommandForm.tsx';
import { Odds } from '../common/forms/Odds.tsx';
import { ifAny } from '../../ui/fields/options.ts';
import type { CommandFormProps } from '../common/forms/props.ts';
import { targetOptions } from '../common/targets.ts';
import { useDraft } from '../common/forms/useDraft.ts';
import { useTable } from '../../table/context.ts';
import { PickMany } from '../../ui/fields/Chips.tsx';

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
