import { useState } from 'react';
import { describeRange, describeSpecials } from '../../shared/game/ki/design.ts';
import { BlowFields, blowDice } from '../actions/BlowFields.tsx';
import type { TechniqueView } from '../connection/index.ts';
import { DraftForm } from '../forms/DraftForm.tsx';
import { Odds } from '../forms/Odds.tsx';
import { namedOptions } from '../forms/options.ts';
import type { CommandFormProps } from '../forms/props.ts';
import { useDraft } from '../forms/useDraft.ts';
import { Select } from '../ui/fields.tsx';

const describe = ({ damage, range, specials }: TechniqueView) =>
  [damage || 'No damage', describeRange(range), ...describeSpecials(specials)].join(', ');

export function TechniqueForm({ character, ...form }: CommandFormProps<'UseTechnique'>) {
  const draft = useDraft(form);
  const { command, change, preview } = draft;
  const { techniques, kiCap, ki } = character;
  const technique = techniques.find(({ id }) => id === command.techniqueId);
  const [atNoOne, setAtNoOne] = useState(form.amending === true);
  const cost = technique?.cost ?? 0;
  const paid = command.again ? Math.ceil(cost / 2) : cost;
  return (
    <DraftForm
      {...form}
      draft={draft}
      dice={blowDice(command.targetId ?? preview.result?.rolls[0]?.target)}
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
        onChange={(techniqueId) => change({ techniqueId })}
      />
      {!command.again && (
        <BlowFields
          {...command}
          optional
          targetId={command.targetId ?? (atNoOne ? '' : undefined)}
          onChange={(fields) => {
            if ('targetId' in fields) setAtNoOne(fields.targetId === '');
            change('targetId' in fields ? { targetId: fields.targetId || undefined } : fields);
          }}
        />
      )}
      <Odds rolls={preview.result?.rolls} />
    </DraftForm>
  );
}
