import { skillOf } from '../../../shared/game/client.ts';
import type { Draft } from '../../table/index.ts';
import {
  CheckSelect,
  checkSwitches,
  CommandForm,
  ModifierField,
  Odds,
  Switches,
  TargetField,
} from '../common/forms/index.ts';
import { opponentOptions } from '../common/targets.ts';

export function FeintForm({ state, character, command, change, field, rolls }: Draft<'Feint'>) {
  return (
    <CommandForm icon="die">
      <p className="hint">
        Win, and they are flat-footed against the next attack. Win by 10, and they lose their next turn too.
      </p>
      <TargetField options={opponentOptions(state, character.id)} {...field('targetId')} />
      <CheckSelect
        label="Skill"
        rollers={[character]}
        value={command.skill}
        onChange={(skill) => change({ skill, switches: undefined })}
      />
      {!skillOf(command.skill)?.feints && (
        <p className="hint">Tell the GM how this skill could fool anyone.</p>
      )}
      <Switches offered={checkSwitches(character, command.skill)} {...field('switches')} />
      <Odds rolls={rolls} />
      <ModifierField {...field('modifier')} />
    </CommandForm>
  );
}
