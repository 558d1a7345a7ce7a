import {
  asTargets,
  findWeapon,
  idsOf,
  isWhole,
  mayBeLethal,
  strikeWith,
  weaponsOf,
  type PlannedRoll,
} from '../../../shared/game/client.ts';
import { counted } from '../../../shared/english.ts';
import { usePreview, type Draft, type Screens } from '../../table/index.ts';
import { Checkbox, PickMany, Select } from '../../ui/fields/index.ts';
import { Button, Disclosure, Notice } from '../../ui/index.ts';
import { describeWeapon, weaponOptions } from '../common/arms.ts';
import { CommandForm, ModifierField, Odds } from '../common/forms/index.ts';
import { Who } from '../common/forms/Who.tsx';
import { charactersIn, gathered, groupName } from '../common/grouping.ts';
import { opponentOptions } from '../common/targets.ts';

/** One line for all the attacks on a target that have the same odds. */
const tallied = (rolls: readonly PlannedRoll[] = []): PlannedRoll[] =>
  gathered(
    rolls.filter(({ name }) => name === 'attack'),
    ({ target, odds }) => [target, odds].join(),
  ).map((alike) => ({ ...alike[0], label: counted(alike.length, 'attack'), text: undefined }));

function GroupAttackForm({
  state,
  command,
  change,
  field,
  flag,
  amending,
  request: { force },
}: Draft<'GroupAttack'>) {
  const { characterIds, targets } = command;
  const attackers = charactersIn(state, characterIds);
  const targetIds = idsOf(targets).filter((id) => amending === true || id in state.characters);
  const first = attackers.find(isWhole);
  const weapon = first && findWeapon(first, command.weapon ?? '');
  const isComplete = characterIds.length > 0 && targets.length > 0;
  const { result, refusal } = usePreview(amending || !isComplete ? undefined : command, { force });
  const attacking = result?.rolls.map(({ roller }) => roller) ?? characterIds;
  const { acting = [], actionsLeft = {} } = amending ? {} : (state.turn ?? {});
  const idle = acting.filter(
    (id) =>
      acting.includes(characterIds[0] ?? '') &&
      !attacking.includes(id) &&
      actionsLeft[id]?.includes('standard'),
  );
  return (
    <CommandForm dice={['attack']}>
      <div className="stack tight">
        <PickMany
          label="Targets"
          hint="The attacks are dealt over them in turn."
          required
          options={opponentOptions(state, characterIds[0] ?? '').filter(
            ({ value }) =>
              targetIds.includes(value) ||
              (!characterIds.includes(value) && (state.combat?.order.includes(value) ?? true)),
          )}
          values={targetIds}
          onChange={(ids) => change({ targets: asTargets(ids) })}
        />
        <div>
          <Button small variant="quiet" className="shortcut" onClick={() => change({ targets: [] })}>
            No one
          </Button>
        </div>
      </div>
      {first && weaponsOf(first).length > 1 && (
        <Select
          label="Weapon"
          hint={describeWeapon(first, weapon, strikeWith(weapon, command))}
          options={weaponOptions(first)}
          value={command.weapon ?? ''}
          onChange={(id) =>
            change({
              weapon: id || undefined,
              thrown: undefined,
              lethal: mayBeLethal(first, findWeapon(first, id)),
            })
          }
        />
      )}
      <div className="columns">
        <Checkbox label="Lethal" checked={command.lethal} onChange={(lethal) => change({ lethal })} />
        {weapon?.range !== undefined && !weapon.ranged && <Checkbox label="Thrown" {...flag('thrown')} />}
        {state.combat && (
          <Checkbox
            label="End their turn"
            hint={idle.length > 0 && `Still to act: ${groupName(charactersIn(state, idle))}.`}
            checked={command.endsTurn ?? idle.length === 0}
            onChange={(endsTurn) => change({ endsTurn })}
          />
        )}
      </div>
      <Odds rolls={tallied(result?.rolls)} />
      {refusal && (
        <Notice role="status" tone="gold">
          {refusal}
        </Notice>
      )}
      <Disclosure summary={`Attackers: ${groupName(attackers)}`} startOpen={command.modifier !== undefined}>
        <Who
          label="Who attacks"
          required
          among={({ conscious }) => conscious}
          shortcuts={{}}
          ids={characterIds}
          onChange={(ids) => change({ characterIds: ids })}
        />
        <ModifierField label="Attack modifier" {...field('modifier')} />
      </Disclosure>
    </CommandForm>
  );
}

export const screens: Screens = {
  commands: {
    GroupAttack: { label: 'All attack', waivable: true, Form: GroupAttackForm },
  },
};
