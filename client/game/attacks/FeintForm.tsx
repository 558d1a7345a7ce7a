import {
  bonusPartsOf,
  checkTags,
  mayTry,
  skillOf,
  sum,
  switchesFor,
  type Check,
  type Roller,
} from '../../../shared/game/client.ts';
import { CheckSelect, skillChoices } from '../common/forms/CheckSelect.tsx';
import { DraftForm } from '../common/forms/CommandForm.tsx';
import { ModifierField } from '../common/forms/ModifierField.tsx';
import { Odds } from '../common/forms/Odds.tsx';
import type { CommandFormProps } from '../common/forms/props.ts';
import { Switches } from '../common/forms/Switches.tsx';
import { TargetField } from '../common/forms/TargetField.tsx';
import { opponentOptions } from '../common/targets.ts';
import { useDraft } from '../common/forms/useDraft.ts';
import { useTable } from '../../table/context.ts';

/** The skill that a character feints best with. */
export const bestFeint = (character: Roller): Check =>
  skillChoices(character.sheet)
    .filter((skill) => skillOf(skill)?.feints && mayTry(character, skill))
    .reduce((one, other) =>
      sum(bonusPartsOf(character, other)) > sum(bonusPartsOf(character, one)) ? other : one,
    );

export function FeintForm({ character, ...form }: CommandFormProps<'Feint'>) {
  const draft = useDraft(form, ({ targetId }) => targetId !== '');
  const { command, change, preview } = draft;
  const { state } = useTable();
  return (
    <DraftForm {...form} draft={draft} dice={preview.result?.rolls ?? []} verb="Feint" icon="die">
      <p className="hint">
        Win, and they are flat-footed against the next attack. Win by 10, and they lose their next turn too.
      </p>
      <TargetField
        options={opponentOptions(state, character.id)}
        value={command.targetId}
        onChange={(targetId) => change({ targetId })}
      />
      <CheckSelect
        label="Skill"
        rollers={[character]}
        value={command.skill}
        onChange={(skill) => change({ skill, switches: undefined })}
      />
      {!skillOf(command.skill)?.feints && (
        <p className="hint">Tell the GM how this skill could fool anyone.</p>
      )}
      <Switches
        offered={switchesFor(character, checkTags(character, { check: command.skill }))}
        value={command.switches}
        onChange={(switches) => change({ switches })}
      />
      <Odds rolls={preview.result?.rolls} />
      <ModifierField value={command.modifier} onChange={(modifier) => change({ modifier })} />
    </DraftForm>
  );
}
