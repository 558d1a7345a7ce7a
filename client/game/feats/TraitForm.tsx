import { asTargets, idsOf, specialAttacksOf } from '../../../shared/game/client.ts';
import type { Draft } from '../../table/index.ts';
import { ifAny, namedOptions, PickMany, PickOne } from '../../ui/fields/index.ts';
import { AreaField, CommandForm, Odds } from '../common/forms/index.ts';
import { opponentOptions } from '../common/targets.ts';

/** E3: a creature's special attack, on one target or on all who are in its area. */
export function TraitForm({ state, character, command, change, field, rolls, amending }: Draft<'UseTrait'>) {
  const specials = specialAttacksOf(character.sheet);
  const special = specials.find(({ id }) => id === command.trait);
  const targetIds = idsOf(command.targets ?? []);
  const toughness = special?.attack.damage
    ? targetIds.map((target) => ({ name: 'toughness', target, label: 'Toughness' }) as const)
    : [];
  return (
    <CommandForm dice={[...rolls, ...toughness]} verb={`Use ${special?.name ?? 'it'}`} icon="bolt">
      {(specials.length > 1 || !special) && (
        <PickOne label="Special attack" required options={namedOptions(specials)} {...field('trait')} />
      )}
      {special && (
        <p className="story">
          <b>{special.name}.</b> {special.text}
        </p>
      )}
      <AreaField
        state={state}
        radius={special?.attack.isAround ? special.attack.feet : undefined}
        userId={character.id}
        isAround
        sparesUser
        isAimed={amending}
        value={{ at: command.at, except: command.except, ids: targetIds }}
        onChange={({ ids, ...area }) => change({ ...area, targets: ifAny(asTargets(ids)) })}
      >
        {!special?.attack.isOnSelf && (
          <PickMany
            label="On whom"
            required
            options={opponentOptions(state, character.id)}
            values={targetIds}
            onChange={(ids) => change({ targets: asTargets(ids) })}
          />
        )}
      </AreaField>
      <Odds rolls={rolls} />
    </CommandForm>
  );
}
