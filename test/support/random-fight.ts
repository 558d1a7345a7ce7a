import { asTargets } from '../../shared/game/model/targets.ts';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import type { GameCommand } from '../../shared/game/topics/index.ts';
import type { TableView } from '../../shared/game/protocol.ts';
import type { Chance } from './chance.ts';
import { when } from './random-deeds.ts';
import { pointNear, SMALL_MAP } from './random-map.ts';
import type { Move, Options } from './random-play.ts';

const fighter = (name: string, more?: Partial<Sheet>): Sheet => ({
  name,
  levels: { warrior: 4 },
  abilities: { con: 4 },
  weapons: [{ weapon: 'rapier' }],
  ...more,
});

/** Who is at the table before a random fight. */
export const FIGHTERS: GameCommand[] = [
  ...['Ama', 'Bram', 'Cho'].map((name) => ({ sheet: fighter(name) })),
  ...['Dread', 'Esk'].map((name) => ({ sheet: fighter(name, { kind: 'npc' }) })),
  { sheet: fighter('Thug', { kind: 'npc', minion: true }) },
  { sheet: fighter('Pirate', { kind: 'npc', minion: true }), count: 3 },
].map((fields) => ({ type: 'CreateCharacter', ...fields }));

/** A move in a long fight or a chase, where the clock does much: short conditions, fires, obstacles and the dying. */
export function fightMove(chance: Chance, view: TableView): Move<GameCommand> {
  const everyone = Object.values(view.characters);
  const up = everyone.filter(({ conscious }) => conscious).map(({ id }) => id);
  const [someone = '', other = ''] = [chance.pick(up), chance.pick(up)];
  const characterIds = [...new Set([someone, ...chance.some(up, 2)])];
  const fallen = chance.pick(everyone.filter(({ conscious }) => !conscious))?.id;
  const revival = { type: 'AdjustCharacter', characterId: fallen ?? '', damage: {}, dead: false } as const;
  if (up.length < 4) return { command: revival };
  if (!view.map && chance.percent(view.turn ? 1 : 50)) return { command: SMALL_MAP };
  if (!view.turn) return { command: { type: 'StartCombat', characterIds: up } };

  const { acting, chase, toCome } = view.turn;
  const [characterId = someone] = acting;
  const targetId = chance.pick(up.filter((id) => !acting.includes(id))) ?? other;
  const bearer = chance.pick(everyone.filter(({ conditions }) => conditions.length > 0));
  const options: Options = [
    [40, () => ({ type: 'EndTurn', characterId })],
    [
      25,
      () => ({
        type: 'Attack',
        characterId,
        targetId,
        lethal: true,
        charge: chance.maybe(30, true),
        approach: true,
      }),
    ],
    [when(view.map, 20), () => ({ type: 'Move', characterId, to: pointNear(chance, view, targetId) })],
    [10, () => ({ type: 'TotalDefense', characterId })],
    [5, () => ({ type: 'TakeStance', characterId, stance: 'defensive', bonus: 2 })],
    [2, () => ({ type: 'Delay', characterId, afterId: chance.pick(toCome) ?? other })],
    [
      when(acting.length > 1, 30),
      () => ({ type: 'GroupAttack', characterIds: acting, targets: asTargets([targetId]), lethal: true }),
    ],
    [
      8,
      () => ({
        type: 'ApplyCondition',
        characterIds,
        condition: chance.pick(['shaken', 'dazzled', 'blinded'] as const),
        ...chance.pick([{ rounds: 1 }, { until: 'their-turn' }, { until: 'source-turn', sourceId: other }]),
      }),
    ],
    [
      when(bearer, 4),
      () => ({
        type: 'EndCondition',
        characterId: bearer?.id,
        condition: chance.pick(bearer?.conditions ?? [])?.id ?? '',
      }),
    ],
    [3, () => ({ type: 'DealDamage', characterIds, damageBonus: chance.int(0, 6), lethal: true })],
    [2, () => ({ type: 'CallForCheck', characterIds, check: 'con', difficulty: 12 })],
    [1, () => ({ type: 'AwardConviction', characterIds, points: 1 })],
    [4, () => ({ type: 'AdjustCharacter', characterId: someone, damage: { dying: 1 } })],
    [when(fallen, 3), () => revival],
    [
      when(!chase, 1),
      () => ({
        type: 'StartChase',
        characterIds: up.filter((id) => id !== someone),
        targets: asTargets([someone]),
        range: 'short',
        terrain: 'tight',
      }),
    ],
    [when(chase && acting.length > 0, 20), () => ({ type: 'Sprint', characterIds: acting })],
    [when(chase && acting.length > 0, 60), () => ({ type: 'AvoidObstacle', characterIds: acting })],
    [when(chase, 2), () => ({ type: 'EndChase' })],
  ];
  const command = chance.weighted(options)();
  const dying = everyone.find(({ damage, dead }) => damage.dying && !dead);
  const isByHand = dying && command.type === 'EndTurn' && chance.percent(30);
  return { command, dice: isByHand ? { [`check:${dying.id}`]: chance.int(1, 15) } : undefined };
}
