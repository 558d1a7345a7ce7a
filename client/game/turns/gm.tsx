import type { Draft, Occasion, Screens } from '../../table/index.ts';
import { ifAny, NameField, PickMany } from '../../ui/fields/index.ts';
import { Disclosure } from '../../ui/index.ts';
import { CommandForm } from '../common/forms/index.ts';
import { Who } from '../common/forms/Who.tsx';
import { idsWhere, isPresent } from '../common/grouping.ts';
import { isActing, isInFight } from '../common/waiting.ts';

function StartCombatForm({ state, command: { characterIds, surprised = [] }, change }: Draft<'StartCombat'>) {
  const fighters = Object.values(state.characters).filter(
    ({ id, dead }) => (characterIds?.includes(id) ?? !dead) || surprised.includes(id),
  );
  return (
    <CommandForm dice={['initiative']}>
      <Disclosure summary="A surprise round" startOpen={surprised.length > 0}>
        <PickMany
          label="Caught by surprise"
          hint="They sit out the first round, in which the others have one action each."
          options={fighters.map(({ id, name }) => ({ value: id, label: `${name} is surprised` }))}
          values={surprised}
          onChange={(ids) => change({ surprised: ifAny(ids) })}
        />
      </Disclosure>
    </CommandForm>
  );
}

function EndSceneForm({ state, command, change, text }: Draft<'EndScene'>) {
  return (
    <CommandForm dice={['fatigue-recovery', 'damage-recovery']}>
      <NameField label="Name of the next scene" placeholder="The harbour at dusk" {...text('next')} />
      {Object.values(state.characters).some(({ kind }) => kind === 'npc') && (
        <Who
          label="Clear away"
          hint="These NPCs are removed from the game."
          among={({ kind }) => kind === 'npc'}
          shortcuts={{
            'The defeated': ({ conscious }) => !conscious,
            'Every NPC': () => true,
            'No one': () => false,
          }}
          ids={command.clear ?? []}
          onChange={(ids) => change({ clear: ifAny(ids) })}
        />
      )}
    </CommandForm>
  );
}

/** Ticked NPCs alone are the foes, and not the whole fight. */
function firstFight({ state, characterIds: ticked }: Occasion) {
  const heroes = idsWhere(state, (each) => each.kind === 'hero' && isPresent(state, each));
  const fighters = ticked.some((id) => heroes.includes(id)) ? ticked : [...heroes, ...ticked];
  return { characterIds: ticked.length > 0 && fighters.length > 1 ? fighters : undefined };
}

export const screens: Screens = {
  commands: {
    StartCombat: {
      label: 'Start the fight',
      icon: 'sword',
      about: 'Each rolls initiative. A hidden NPC takes its turns unseen.',
      who: 'many',
      offered: { scene: ({ state }) => !state.combat && { order: 10, key: 'fight', label: 'Start fight' } },
      first: firstFight,
      Form: StartCombatForm,
    },
    EndCombat: {
      label: 'End the fight',
      icon: 'sword',
      about: 'The scene goes on, and so do the powers that are up.',
      offered: {
        scene: ({ state }) => state.combat !== null && { order: 10, key: 'fight', label: 'End fight' },
      },
      amend: false,
    },
    JoinCombat: {
      label: 'Join the fight',
      icon: 'sword',
      about: 'Each rolls initiative.',
      who: 'many',
      offered: { moreSelection: ({ state }) => state.combat !== null && { order: 50 } },
      first: ({ state, characterIds }) => ({
        characterIds: characterIds.filter((id) => !isInFight(state, id) && !state.characters[id]?.dead),
      }),
      Form: () => <CommandForm dice={['initiative']} />,
    },
    LeaveCombat: {
      label: 'Leave the fight',
      icon: 'back',
      who: 'many',
      offered: { moreSelection: ({ state }) => state.combat !== null && { order: 60 } },
      first: ({ state, characterIds }) => ({
        characterIds: characterIds.filter((id) => isInFight(state, id)),
      }),
    },
    EndTurn: {
      label: 'End the turn',
      icon: 'next',
      who: 'one',
      waivable: true,
      offered: {
        gmTools: ({ state, character: { id } }) =>
          isInFight(state, id) && {
            order: 60,
            atOnce: true,
            ...(isActing(state, id)
              ? { label: 'Pass their turn' }
              : { label: 'Skip ahead and pass their turn', force: true }),
          },
      },
    },
    EndScene: {
      label: 'End the scene',
      icon: 'flag',
      about:
        'Any fight ends, casts in progress are lost, powers with a duration run out, and everyone rolls to recover.',
      offered: { scene: { order: 30, label: 'End scene' } },
      first: ({ state }) => ({
        clear: ifAny(idsWhere(state, ({ kind, conscious }) => kind === 'npc' && !conscious)),
      }),
      Form: EndSceneForm,
    },
    Rest: {
      label: 'Rest',
      icon: 'moon',
      about: 'A rest clears fatigue and damage, and refills Ki.',
      who: 'many',
      offered: { moreSelection: { order: 40 } },
    },
  },
};
