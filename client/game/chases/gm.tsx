import {
  asTargets,
  BANDS,
  idsOf,
  isObject,
  isWhole,
  type CharacterView,
  type TableView,
} from '../../../shared/game/client.ts';
import { capitalise } from '../../../shared/english.ts';
import {
  CRASH_DAMAGE,
  OBSTACLE_UNDER,
  OBSTACLES,
  TERRAINS,
} from '../../../shared/game/topics/chases/state.ts';
import type { CommandOf, Draft, Occasion, Screens } from '../../table/index.ts';
import { bind, Checkbox, PickOne, wordOptions } from '../../ui/fields/index.ts';
import { Button } from '../../ui/index.ts';
import { CommandForm, diceOfEach } from '../common/forms/index.ts';
import { Who } from '../common/forms/Who.tsx';
import { charactersIn } from '../common/grouping.ts';
import { isSteered } from '../common/mounted.ts';
import { partiesTo } from '../common/parties.ts';
import { standing } from '../common/targets.ts';

const RANGES = wordOptions(BANDS, capitalise);

/** A mount goes with its rider, and an object is in no chase. */
const canRun = (state: TableView, each: CharacterView) =>
  !isSteered(state, each) && !(isWhole(each) && isObject(each.sheet));

function GroundFields({ command, change }: Draft<'StartChase'> | Draft<'ChangeTerrain'>) {
  const { terrain, obstacles = 'wood', mounted } = command;
  const { field, flag } = bind<Omit<CommandOf<'ChangeTerrain'>, 'type'>>(
    { terrain, obstacles, mounted },
    change,
  );
  return (
    <>
      <PickOne
        label="Terrain"
        hint={`${OBSTACLE_UNDER[terrain] - 1} in 20 turns meet an obstacle.`}
        options={wordOptions(TERRAINS)}
        {...field('terrain')}
      />
      <PickOne
        label="Obstacles"
        hint={`A crash is +${CRASH_DAMAGE[obstacles]} damage.`}
        options={wordOptions(OBSTACLES)}
        {...field('obstacles')}
      />
      <Checkbox
        label="Mounted"
        hint="Everyone counts as riding. Those who are on mounts here need no tick."
        {...flag('mounted')}
      />
    </>
  );
}

function StartChaseForm(draft: Draft<'StartChase'>) {
  const { state, command, change, field } = draft;
  const [quarry, pursuers] = [idsOf(command.targets), command.characterIds];
  const setSides = (fleeing: string[], characterIds: string[]) =>
    change({ targets: asTargets(fleeing), characterIds });
  const without = (ids: string[], others: string[]) => ids.filter((id) => !others.includes(id));
  const among = (each: CharacterView) => each.conscious && canRun(state, each);
  const side = { required: true, among, shortcuts: {} };
  return (
    <CommandForm dice={diceOfEach(partiesTo(command), ['initiative', 'obstacle'])}>
      <Who
        {...side}
        label="Who flees"
        ids={quarry}
        onChange={(ids) => setSides(ids, without(pursuers, ids))}
      />
      <Who
        {...side}
        label="Who pursues"
        ids={pursuers}
        onChange={(ids) => setSides(without(quarry, ids), ids)}
      />
      <div className="row">
        <Button small icon="repeat" onClick={() => setSides(pursuers, quarry)}>
          Swap sides
        </Button>
      </div>
      <PickOne label="Range" options={RANGES} {...field('range')} />
      <GroundFields {...draft} />
    </CommandForm>
  );
}

function PlaceInChaseForm({ field, flag }: Draft<'PlaceInChase'>) {
  return (
    <CommandForm>
      <PickOne label="Range" hint="From whoever is in front." options={RANGES} {...field('range')} />
      <Checkbox label="Among those who flee" {...flag('quarry')} />
    </CommandForm>
  );
}

/** Those who are ticked flee from the other side. With no one ticked, the heroes flee. */
function firstChase({ state, characterIds }: Occasion) {
  const runs = (id: string) => charactersIn(state, [id]).some((each) => canRun(state, each));
  const ticked = characterIds.filter((id) => state.characters[id]?.conscious && runs(id));
  const quarry = ticked.length > 0 ? ticked : standing(state, ({ kind }) => kind === 'hero').filter(runs);
  const areNpcs = ticked.length > 0 && ticked.every((id) => state.characters[id]?.kind === 'npc');
  const pursuers = standing(state, ({ kind }) => kind === (areNpcs ? 'hero' : 'npc')).filter(
    (id) => !quarry.includes(id) && runs(id),
  );
  return { targets: asTargets(quarry), characterIds: pursuers, range: 'medium', terrain: 'close' } as const;
}

export const screens: Screens = {
  commands: {
    StartChase: {
      label: 'Start the chase',
      icon: 'next',
      about: 'A chase is a fight, with one action a turn. Anyone on neither side is left out of it.',
      offered: {
        scene: ({ state }) =>
          !state.turn?.chase && { order: 20, label: 'Start chase', className: 'desk-peek' },
        moreSelection: ({ state }) => !state.turn?.chase && { order: 70, label: 'Start a chase' },
      },
      first: firstChase,
      Form: StartChaseForm,
    },
    ChangeTerrain: {
      label: 'Change the terrain',
      icon: 'settings',
      Form: (draft) => (
        <CommandForm>
          <GroundFields {...draft} />
        </CommandForm>
      ),
    },
    PlaceInChase: {
      label: 'Place in the chase',
      icon: 'people',
      who: 'many',
      first: () => ({ range: 'short' }),
      Form: PlaceInChaseForm,
    },
    EndChase: {
      label: 'End the chase',
      icon: 'flag',
      about: 'The fight goes on, with everyone in reach of everyone else.',
    },
  },
};
