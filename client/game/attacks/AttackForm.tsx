import { capitalise } from '../../../shared/english.ts';
import {
  CIRCUMSTANCES,
  conditionRules,
  damageBasis,
  damageParts,
  findWeapon,
  groupOf,
  hasTrait,
  isWhole,
  mayBeLethal,
  parts,
  strikeTags,
  strikeWith,
  switchesFor,
  weaponsOf,
  type CharacterView,
  type PlannedRoll,
  type Switch,
  type TableView,
  type Weapon,
} from '../../../shared/game/client.ts';
import type { Draft } from '../../table/index.ts';
import { Checkbox, given, ifAny, namedOptions, PickOne, Select } from '../../ui/fields/index.ts';
import { Disclosure } from '../../ui/index.ts';
import { describeWeapon, weaponOptions, type AttackCommand } from '../common/arms.ts';
import {
  ApproachField,
  blowDice,
  BlowFields,
  CommandForm,
  DistanceField,
  keptSwitches,
  ModifierField,
  Odds,
  Switches,
  type DieSlot,
} from '../common/forms/index.ts';
import { stemOf } from '../common/grouping.ts';
import { isMeasured } from '../common/targets.ts';
import { describeSum } from '../common/totals.ts';

const WAYS = [
  { value: 'plain', label: 'Attack' },
  { value: 'charge', label: 'Charge' },
  { value: 'thrown', label: 'Throw' },
  { value: 'offHand', label: 'Two weapons' },
  { value: 'pounce', label: 'Pounce' },
  { value: 'coupDeGrace', label: 'Coup de grace' },
] as const;
type Way = (typeof WAYS)[number]['value'];

const HINTS: Partial<Record<Way, string>> = {
  charge: 'A full round: +2 to hit, and -2 Defense until your next turn.',
  offHand: 'One roll for each hand. If both hit, they make one blow with 2 more damage.',
  pounce: 'A charge with two natural weapons, at no penalty for the second.',
  coupDeGrace: 'A full round against someone helpless: a sure critical hit, and then a Fortitude save.',
};

const wayOf = (command: AttackCommand): Way =>
  command.charge && command.offHand
    ? 'pounce'
    : ((['charge', 'thrown', 'offHand', 'coupDeGrace'] as const).find((way) => command[way]) ?? 'plain');

/** A player cannot see a sheet's group, and goes by a shared turn, or outside a fight by a numbered name. */
function seemsInGroup({ turn, characters }: TableView, target: CharacterView): boolean {
  if (isWhole(target)) return groupOf(target) !== undefined;
  const place = turn?.places.find((ids) => ids.includes(target.id));
  return place ? place.filter((id) => !characters[id]?.leaderId).length > 1 : stemOf(target) !== undefined;
}

function diceFor({ targetId, offHand }: AttackCommand, planned: readonly PlannedRoll[] = []): DieSlot[] {
  const further = Array.from({ length: offHand ? 2 : 1 }, (_, index): DieSlot => ({
    name: 'attack',
    label: 'attack',
    nth: index + 1,
  }));
  return targetId
    ? [...blowDice(targetId), ...further, ...planned.filter(({ name }) => name !== 'attack')]
    : [];
}

export function AttackForm({ state, character, command, change, field, rolls }: Draft<'Attack'>) {
  const { modifiers, switches } = command;
  const target = state.characters[command.targetId];
  const weapon = command.weapon === undefined ? undefined : findWeapon(character, command.weapon);
  const strike = strikeWith(weapon, command);
  const offered = switchesFor(character, strikeTags(character, strike));
  const isOwn = (each: Switch) => !CIRCUMSTANCES.includes(each);
  const switchesAmong = (label: string, among: Switch[], isMine: (id: string) => boolean) => (
    <Switches
      label={label}
      offered={among}
      value={switches?.filter(isMine)}
      onChange={(next = []) =>
        change({ switches: ifAny([...(switches ?? []).filter((id) => !isMine(id)), ...next]) })
      }
    />
  );
  const isGeneral = (id: string) => CIRCUMSTANCES.some((each) => each.id === id);
  const pounces = weapon?.natural === true && hasTrait(character, 'pounces');
  const strikesTwice = pounces || (weapon?.natural === true && hasTrait(character, 'double-strike'));
  const way = wayOf(command);
  const others = weaponsOf(character).filter((each, index, all) =>
    strikesTwice
      ? each.natural
      : all.findIndex(({ id }) => id === weapon?.id) !== index && each.ranged === weapon?.ranged,
  );
  const isOffered: Record<Way, unknown> = {
    plain: true,
    charge: !weapon?.ranged,
    thrown: weapon?.range && !weapon.ranged,
    offHand: weapon && others.length > 0,
    pounce: pounces,
    coupDeGrace:
      !weapon?.ranged &&
      target?.conditions.some(({ key }) => conditionRules(key).traits?.includes('helpless')),
  };

  function reshape(next: Weapon | undefined, to: Way) {
    const fields = {
      weapon: next?.id,
      charge: to === 'charge' || to === 'pounce' || undefined,
      thrown: to === 'thrown' || undefined,
      coupDeGrace: to === 'coupDeGrace' || undefined,
      offHand: to === 'offHand' || to === 'pounce' ? others[0]?.id : undefined,
    };
    const made = strikeWith(next, fields);
    const lethal = next === weapon ? command.lethal : mayBeLethal(character, next);
    const distance = made.reach === 'ranged' ? command.distance : undefined;
    change({
      ...fields,
      lethal,
      distance,
      approach: character.at && made.reach === 'melee' && !fields.charge ? true : undefined,
      switches: keptSwitches(character, strikeTags(character, made), switches),
    });
  }
  const damage = damageParts(character, strike, damageBasis(character, weapon), {
    switches: offered.filter(({ id }) => switches?.includes(id)),
  });

  return (
    <CommandForm
      dice={diceFor(command, rolls)}

      summary={`Damage ${describeSum(parts(...damage, ['modifier', modifiers?.damage ?? 0]), true)}`}
    >
      <BlowFields {...command} onChange={change} />
      {(weapon !== undefined || weaponsOf(character).length > 1) && (
        <Select
          label="Weapon"
          hint={[describeWeapon(character, weapon, strike), weapon?.text].filter(Boolean).join('. ')}
          options={weaponOptions(character)}
          value={command.weapon ?? ''}
          onChange={(id) => reshape(findWeapon(character, id), 'plain')}
        />
      )}
      <PickOne
        label="How"
        hint={
          way === 'offHand' && strikesTwice
            ? 'Two natural weapons, at no penalty. If both hit, they make one blow with 2 more damage.'
            : HINTS[way]
        }
        options={WAYS.filter(({ value }) => value === way || isOffered[value])}
        value={way}
        onChange={(to) => reshape(weapon, to)}
      />
      {command.offHand && (
        <Select
          label={strikesTwice ? 'Second weapon' : 'Other hand'}
          options={namedOptions(others)}
          {...field('offHand')}
          value={command.offHand}
        />
      )}
      {strike.reach === 'melee' && way !== 'coupDeGrace' && target && seemsInGroup(state, target) && (
        <Checkbox
          label="Strike further minions"
          hint="Each full 5 over the Defense strikes one more of the group."
          checked={command.sweep ?? true}
          onChange={(on) => change({ sweep: on && undefined })}
        />
      )}
      {strike.reach === 'melee' && !command.charge && (
        <ApproachField
          weapon={weapon}
          character={character}
          targetId={command.targetId}
          {...field('approach')}
        />
      )}
      {strike.range && (
        <DistanceField
          range={strike.range}
          isMeasured={isMeasured(state, character, [command.targetId])}
          {...field('distance')}
        />
      )}
      {switchesAmong('Your feats', offered.filter(isOwn), (id) => !isGeneral(id))}
      <Odds rolls={rolls} />
      <Disclosure
        summary="Cover, surprise and more options"
        startOpen={(modifiers ?? command.take ?? switches?.find(isGeneral)) !== undefined}
      >
        {switchesAmong(
          'Circumstances',
          offered.filter((each) => !isOwn(each)),
          isGeneral,
        )}
        <Checkbox
          label="Take 10"
          hint="Only against a minion."
          checked={command.take !== undefined}
          onChange={(on) => change({ take: on ? 10 : undefined })}
        />
        <div className="columns">
          {(['attack', 'damage'] as const).map((name) => (
            <ModifierField
              key={name}
              label={`${capitalise(name)} modifier`}
              value={modifiers?.[name]}
              onChange={(value) => change({ modifiers: given({ ...modifiers, [name]: value }) })}
            />
          ))}
        </div>
      </Disclosure>
    </CommandForm>
  );
}
