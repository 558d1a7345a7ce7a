import { subjectsOf } from '../../../shared/engine/client.ts';
import { dieOf, isWhole, splitCheck } from '../../../shared/game/client.ts';
import { usePreview, type Draft, type Screens } from '../../table/index.ts';
import { optionsOf, PickOne } from '../../ui/fields/index.ts';
import { CommandForm, Odds } from '../common/forms/index.ts';
import { charactersIn, idsWhere, isHero } from '../common/grouping.ts';
import { CheckFields } from './CheckFields.tsx';

const WAYS = optionsOf({ now: 'Roll now', secret: 'Roll in secret', ask: 'Ask the players' });

const WAY_HINTS = {
  now: undefined,
  secret: 'Only you see that anything was rolled.',
  ask: 'Each gets a prompt with their odds, and rolls when ready.',
};

function CallForCheckForm({ state, command, change, amending }: Draft<'CallForCheck'>) {
  const rollers = charactersIn(state, subjectsOf(command)).filter(isWhole);
  const { how = 'now' } = command;
  const { result } = usePreview(amending || rollers.length === 0 ? undefined : command);
  return (
    <CommandForm dice={how === 'ask' ? [] : [dieOf(splitCheck(command.check).kind)]}>
      <CheckFields rollers={rollers} command={command} change={({ targetId, ...fields }) => change(fields)} />
      <PickOne
        label="How"
        hint={WAY_HINTS[how]}
        options={WAYS}
        value={how}
        onChange={(next) => change({ how: next === 'now' ? undefined : next })}
      />
      <Odds rolls={result?.rolls} />
    </CommandForm>
  );
}

export const screens: Screens = {
  commands: {
    CallForCheck: {
      label: 'Call for a check',
      who: 'many',
      offered: { selection: { order: 30 } },
      first: ({ state, characterIds }) => {
        const heroes = idsWhere(state, (each) => isHero(each) && each.conscious);
        return {
          characterIds: characterIds.length > 0 ? characterIds : heroes,
          check: 'notice',
          difficulty: 15,
        };
      },
      Form: CallForCheckForm,
    },
  },
};
