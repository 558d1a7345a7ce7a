import { asTargets } from '../../shared/game/model/targets.ts';
import { listedPower } from '../../shared/game/content/powers/find-power.ts';
import { BANDS } from '../../shared/game/model/terms.ts';
import { TERRAINS } from '../../shared/game/topics/chases/state.ts';
import { creatureNamed } from '../../shared/game/content/creatures/creature-list.ts';
import { specialAttacksOf } from '../../shared/game/content/creatures/find-trait.ts';
import { TEMPLATES } from '../../shared/game/content/creatures/template-list.ts';
import { withTemplate } from '../../shared/game/rules/sheets/templates.ts';
import type { Copies } from '../../shared/game/model/game.ts';
import type { WholeView } from '../../shared/game/view/types.ts';
import type { TableView } from '../../shared/game/protocol.ts';
import { when } from './random-deeds.ts';
import type { Chance } from './chance.ts';
import type { Options } from './random-play.ts';

/** What anyone might do in a crowd or a chase, with a creature's trait, or with a power that is up. */
export function foeOptions(chance: Chance, view: TableView, actor: WholeView): Options {
  const { id: characterId, sheet } = actor;
  const place = view.turn?.places.find((ids) => ids.includes(characterId)) ?? [characterId];
  const targets = asTargets(
    chance.some(
      Object.keys(view.characters).filter((id) => !place.includes(id)),
      2,
    ),
  );
  const runner = view.turn?.chase?.runners.find((each) => each.characterId === characterId);
  const trait = chance.pick(specialAttacksOf(sheet))?.id ?? '';
  const effectId =
    Object.values(view.effects).find(
      ({ casterId, power }) => casterId === characterId && listedPower(power)?.shifts,
    )?.id ?? '';
  return [
    [
      when(targets.length, place.length > 1 ? 30 : 2),
      () => ({
        type: 'GroupAttack',
        characterIds: place,
        targets,
        lethal: false,
        endsTurn: chance.maybe(30, false),
      }),
    ],
    [
      place.length > 1 ? 12 : 2,
      () => ({
        type: 'GroupAction',
        characterIds: place,
        action: chance.pick(['stand-up', 'reload', 'drop-prone', 'move']),
      }),
    ],
    [when(trait && targets.length, 8), () => ({ type: 'UseTrait', characterId, trait, targets })],
    [when(runner, 40), () => ({ type: 'Sprint', characterIds: place })],
    [when(runner?.isBlocked, 150), () => ({ type: 'AvoidObstacle', characterIds: place })],
    [
      when(effectId, 25),
      () => ({ type: 'ShiftBonus', characterId, effectId, choice: chance.pick(['attack', 'defense']) }),
    ],
  ];
}

function randomMembers(chance: Chance): Copies[] {
  const beast = creatureNamed(
    chance.pick(['sea-drake', 'hopping-vampire', 'triceratops', 'ndalawo', 'black-bile-jelly']),
  );
  return [
    { sheet: { name: 'Pirate', minion: true, levels: { warrior: 2 } }, count: chance.int(2, 3) },
    {
      sheet: chance.percent(20) ? withTemplate(beast, chance.pick(TEMPLATES)?.id ?? 'zombie') : beast,
      count: 1,
    },
  ];
}

/** The GM's encounters, chases and wards. */
export function stageOptions(chance: Chance, view: TableView): Options {
  const everyone = Object.values(view.characters);
  const [quarry = '', ...pursuers] = chance
    .some(
      everyone.filter(({ conscious }) => conscious),
      5,
    )
    .map(({ id }) => id);
  const encounterId = chance.pick(view.encounters)?.id ?? '';
  const ward = Object.values(view.effects).find((effect) => effect.ward !== undefined);
  const chase = view.turn?.chase;
  const crowd = everyone
    .filter(({ kind, sheet }: Partial<WholeView>) => kind === 'npc' && !sheet?.powers)
    .map(({ id }) => id);
  return [
    [
      when(view.encounters.length < 2, 2),
      () => ({
        type: 'PrepareEncounter',
        name: `Ambush ${chance.int(1, 999)}`,
        members: randomMembers(chance),
      }),
    ],
    [when(encounterId, 1), () => ({ type: 'DiscardEncounter', encounterId })],
    [
      when(encounterId && everyone.length < 9, 2),
      () => ({ type: 'BringOn', encounterId, fight: chance.maybe(70, true), hidden: chance.maybe(30, true) }),
    ],
    [
      when(crowd.length > 1, crowd.length > 5 ? 12 : 2),
      () => ({ type: 'RemoveCharacter', characterIds: crowd }),
    ],
    [
      when(!chase && pursuers.length, 3),
      () => ({
        type: 'StartChase',
        characterIds: pursuers,
        targets: asTargets([quarry]),
        range: chance.pick(BANDS),
        terrain: 'tight',
      }),
    ],
    [when(chase, 4), () => ({ type: 'ChangeTerrain', terrain: chance.pick(TERRAINS), obstacles: 'stone' })],
    [
      when(chase, 5),
      () => ({
        type: 'PlaceInChase',
        characterId: chance.pick(view.combat?.order ?? []),
        range: chance.pick(BANDS),
        quarry: chance.maybe(30, true),
      }),
    ],
    [when(chase, 5), () => ({ type: 'EndChase' })],
    [
      when(ward, 10),
      () => ({
        type: 'MarkUnderWard',
        effectId: ward?.id ?? '',
        targets: asTargets(pursuers.filter((id) => id !== ward?.casterId)),
      }),
    ],
  ];
}
