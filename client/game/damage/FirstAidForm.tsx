import type { Draft } from '../../table/index.ts';
import {
  ApproachField,
  checkSwitches,
  CommandForm,
  Odds,
  Switches,
  TargetField,
} from '../common/forms/index.ts';
import { allyOptions } from '../common/targets.ts';

export function FirstAidForm({ state, character, command, field, rolls }: Draft<'FirstAid'>) {
  return (
    <CommandForm dice={['check']} verb="Give first aid" summary="A standard action">
      <p className="hint">
        Medicine against 15 stops someone dying, or rouses the knocked out, stunned or dazed.
      </p>
      <TargetField label="Whom" options={allyOptions(state, character.id)} {...field('targetId')} />
      <ApproachField character={character} targetId={command.targetId} {...field('approach')} />
      <Switches offered={checkSwitches(character, 'medicine')} {...field('switches')} />
      <Odds rolls={rolls} />
    </CommandForm>
  );
}
