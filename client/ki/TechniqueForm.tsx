import { describeRange, describeSpecials } from '../../shared/rules/ki/design.ts';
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
  const cost = technique?.cost ?? 0;
  return (
    <DraftForm
      {...form}
      draft={draft}
      dice={blowDice(command.targetId ?? preview.result?.rolls[0]?.target)}
      verb={command.again ? 'Strike again' : 'Use technique'}
      icon="bolt"
      summary={`${command.again ? 'Half of' : 'Costs'} ${cost} Ki, with ${ki.current} left`}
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
          onChange={(fields) =>
            change('targetId' in fields && !fields.targetId ? { targetId: undefined } : fields)
          }
        />
      )}
      <Odds rolls={preview.result?.rolls} />
    </DraftForm>
  );
}
