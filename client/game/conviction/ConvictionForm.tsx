import { counted } from '../../../shared/english.ts';
import {
  checkName,
  CONVICTION_USES,
  FEATS,
  firstRoleOf,
  isOpenTo,
  listedFeat,
  missingForFeat,
  readFeat,
  type ConvictionUse,
} from '../../../shared/game/client.ts';
import { required } from '../../../shared/required.ts';
import type { Draft } from '../../table/index.ts';
import { namedOptions, PickOne, Select, wordOptions } from '../../ui/fields/index.ts';
import { CheckSelect, CommandForm, NoteField, Odds, TargetField } from '../common/forms/index.ts';
import { FeatChoiceField } from '../common/sheet/FeatChoiceField.tsx';
import { newFeat } from '../common/sheet/newFeat.ts';
import { CORE, USES } from './spending.ts';

export function ConvictionForm({
  state,
  character,
  command,
  change,
  field,
  rolls,
}: Draft<'SpendConviction'>) {
  const { sheet, damage } = character;
  const role = firstRoleOf(sheet);
  const use = command.use ?? (damage.dying ? 'stabilise' : 'other');
  const trait = role === 'generalist' ? sheet.coreTrait : undefined;
  const needsCheck = role === 'expert' || (role === 'generalist' && trait === undefined);
  const dying = Object.values(state.characters).filter((each) => each.damage.dying && !each.dead);
  const feats = FEATS.filter((feat) => isOpenTo(sheet, feat) && !missingForFeat(sheet, feat));
  const borrowed = command.feat === undefined ? undefined : readFeat(command.feat)?.feat;

  const pick = (next: ConvictionUse) =>
    change({
      use: next,
      check: next === 'core' && needsCheck ? 'notice' : undefined,
      feat: next === 'feat' && feats[0] ? newFeat(sheet, feats[0]) : undefined,
      targetId: next === 'stabilise' && !damage.dying ? dying[0]?.id : undefined,
    });

  return (
    <CommandForm
      verb={
        use === 'stabilise' && (command.targetId ?? character.id) === character.id
          ? 'Cling to life'
          : 'Spend a point'
      }
      summary={`${counted(character.conviction.current, 'point')} left`}
    >
      <PickOne
        label="On what"
        hint={USES[use][1] ?? (trait ? `Your next ${checkName(trait)} roll is a 20.` : role && CORE[role])}
        options={wordOptions(CONVICTION_USES, (each) => USES[each][0])}
        value={use}
        onChange={pick}
      />
      {command.check !== undefined && (
        <CheckSelect
          label="For which"
          rollers={[character]}
          saves={role === 'generalist'}
          abilities={role === 'generalist'}
          more={role === 'generalist' ? { power: 'A power check' } : undefined}
          {...field('check')}
          value={command.check}
        />
      )}
      {command.feat !== undefined && (
        <>
          <Select
            label="Feat"
            hint={borrowed?.text}
            options={namedOptions(feats)}
            value={borrowed?.id ?? ''}
            onChange={(id) => change({ feat: newFeat(sheet, required(listedFeat(id), 'such feat')) })}
          />
          <FeatChoiceField sheet={sheet} {...field('feat')} value={command.feat} />
        </>
      )}
      {use === 'stabilise' && dying.length > 0 && (
        <TargetField
          label="Whom"
          options={namedOptions(dying)}
          value={command.targetId ?? character.id}
          onChange={(targetId) => change({ targetId })}
        />
      )}
      <Odds rolls={rolls} />
      <NoteField {...field('note')} />
    </CommandForm>
  );
}
