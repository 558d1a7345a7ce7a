import type { HandDice } from '../../shared/engine/dice/entry-dice.ts';
import { creatureNamed } from '../../shared/game/content/creatures/creature-list.ts';
import type { AnyCommand } from '../../shared/game/protocol.ts';
import { required } from '../../shared/required.ts';
import type { Session } from '../history/session.ts';

const knows = (...powers: string[]) => powers.map((power) => ({ power }));
const on = (characterId: string) => ({ targets: [{ characterId }] });

/** The part of the golden night with minions, a creature, a chase, and powers that have effects. */
export async function playTheAmbush(session: Session): Promise<void> {
  const gm = (command: AnyCommand, dice?: HandDice, force?: boolean) => session.do(command, { dice, force });
  await gm({ type: 'EndScene' });
  const wen = await session.create({
    name: 'Wen',
    levels: { adept: 10 },
    attack: 30,
    saves: { toughness: 40 },
    powers: knows(
      'fire-shaping',
      'elemental-aura',
      'combat-sense',
      'ward',
      'mind-link',
      'psychic-shield',
      'psychic-reflection',
    ),
  });
  const asWen = { characterId: wen };
  const cast = (power: string, more?: object) =>
    gm({ type: 'CastPower', ...asWen, power, ...more }, { resilience: 20, check: 15 });
  await cast('fire-shaping', { choice: 'light' });
  await cast('elemental-aura');
  await gm({ type: 'ShiftBonus', ...asWen, effectId: `e${await cast('combat-sense')}`, choice: 'defense' });

  const members = [
    {
      sheet: {
        name: 'Rascal',
        minion: true,
        levels: { warrior: 1 },
        powerRanks: 1,
        powers: knows('psychic-blast'),
      },
      count: 3,
    },
    { sheet: required(creatureNamed('triceratops'), 'such creature'), count: 1 },
    { sheet: { name: 'Wisp', levels: { creature: 1 }, traits: [{ trait: 'spirit' }] }, count: 1 },
  ];
  const seq = await gm({
    type: 'BringOn',
    encounterId: `n${await gm({ type: 'PrepareEncounter', name: 'Ambush', members })}`,
  });
  const [first = '', second = '', third = '', beast = '', wisp = ''] = session.madeIn(seq);
  await gm({ type: 'UseTrait', characterId: beast, trait: 'trample', ...on(wen) });
  await gm({ type: 'Attack', ...asWen, targetId: wisp, lethal: false }, { attack: 10 });
  await gm(
    { type: 'CastPower', characterId: third, power: 'psychic-blast', ...on(wen) },
    { resilience: 20, check: 1, [`save:${third}`]: 20 },
  );
  await gm({ type: 'MarkUnderWard', effectId: `e${await cast('ward')}`, ...on(first) });
  await gm(
    { type: 'GroupAttack', characterIds: [first, second], ...on(wen), lethal: false },
    { [`attack:${first}`]: 20, [`toughness:${first}`]: 20, [`attack:${second}`]: 1 },
  );
  await gm(
    { type: 'CastPower', ...asWen, power: 'mind-link', targets: [{ characterId: third, willing: true }] },
    { check: 15 },
  );
  await gm(
    { type: 'Attack', ...asWen, targetId: first, lethal: false },
    { attack: 10, [`toughness:${third}`]: 20 },
  );
  await gm({ type: 'AdjustCharacter', characterId: third, damage: { dying: 1 } });
  await gm(
    { type: 'DealDamage', characterId: third, damageBonus: 30, lethal: true },
    { [`save:${wen}`]: 20 },
  );

  await gm(
    { type: 'StartChase', characterIds: [beast], ...on(wen), range: 'extreme', terrain: 'tight' },
    { [`initiative:${wen}`]: 20, [`initiative:${beast}`]: 1, [`obstacle:${wen}`]: 1 },
  );
  await gm({ type: 'ChangeTerrain', terrain: 'open' });
  await gm({ type: 'AvoidObstacle', ...asWen }, { check: 20 });
  await gm({ type: 'Sprint', ...asWen }, { check: 20 }, true);
}
