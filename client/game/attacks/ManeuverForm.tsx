import { capitalise, spaced } from '../../../shared/english.ts';
import {
  findWeapon,
  holdBetween,
  isHeldCondition,
  listedPower,
  MANEUVER_TEXTS,
  maneuverTags,
  OPENERS,
  switchesFor,
  type ManeuverName,
} from '../../../shared/game/client.ts';
import type { Draft } from '../../table/index.ts';
import { Checkbox, PickOne, Select, wordOptions } from '../../ui/fields/index.ts';
import { Disclosure } from '../../ui/index.ts';
import { weaponOptions } from '../common/arms.ts';
import {
  ApproachField,
  blowDice,
  CommandForm,
  keptSwitches,
  ModifierField,
  Odds,
  Switches,
  TargetField,
  type DieSlot,
} from '../common/forms/index.ts';
import { opponentOptions } from '../common/targets.ts';

const FROM_A_HOLD: ManeuverName[] = ['grapple', 'hurt', 'pin', 'throw', 'release'];

export function ManeuverForm(draft: Draft<'Maneuver'>) {
  const { state, character, command, change, field, text, flag, rolls } = draft;
  const { targetId, maneuver, mental } = command;
  const isHolding = holdBetween(character, targetId, true, mental) !== undefined;
  const isHeld = character.conditions.some(isHeldCondition);
  const usual = isHolding ? FROM_A_HOLD : mental ? ['grapple' as const] : OPENERS;
  const offered = new Set<ManeuverName>([...(isHeld ? ['escape' as const] : []), ...usual, maneuver]);
  const weapon = command.weapon === undefined ? undefined : findWeapon(character, command.weapon);
  const knowsLink = character.sheet.powers?.some(({ power }) => listedPower(power)?.link);
  const dice: DieSlot[] = [
    { name: 'attack', label: 'maneuver' },
    ...(maneuver === 'hurt' ? blowDice(targetId).slice(1) : []),
  ];
  return (
    <CommandForm dice={maneuver === 'release' ? [] : dice} verb={capitalise(spaced(maneuver))} icon="sword">
      <TargetField options={opponentOptions(state, character.id)} {...field('targetId')} />
      {!mental && (
        <ApproachField weapon={weapon} character={character} targetId={targetId} {...field('approach')} />
      )}
      <PickOne
        label="Maneuver"
        hint={MANEUVER_TEXTS[maneuver]}
        options={wordOptions([...offered], (each) =>
          each === 'grapple' && isHolding ? 'Keep the hold' : capitalise(spaced(each)),
        )}
        value={maneuver}
        onChange={(next) =>
          change({
            maneuver: next,
            lethal: undefined,
            switches: keptSwitches(character, maneuverTags({ maneuver: next }, weapon), command.switches),
          })
        }
      />
      {maneuver === 'hurt' && !mental && <Checkbox label="Lethal" {...flag('lethal')} />}
      {(knowsLink ?? mental) && (
        <Checkbox
          label="Mind to mind"
          hint="A mental grapple, through a link."
          checked={mental ?? false}
          onChange={(on) =>
            change({
              mental: on || undefined,
              approach: undefined,
              maneuver: 'grapple',
              weapon: undefined,
              switches: undefined,
            })
          }
        />
      )}
      <Odds rolls={rolls} />
      <Disclosure summary="Weapon and more options">
        {!mental && <Select label="Weapon" options={weaponOptions(character)} {...text('weapon')} />}
        <Switches
          offered={mental ? [] : switchesFor(character, maneuverTags(command, weapon))}
          {...field('switches')}
        />
        <ModifierField {...field('modifier')} />
      </Disclosure>
    </CommandForm>
  );
}
