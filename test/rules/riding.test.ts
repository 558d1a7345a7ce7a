import { describe, expect, test } from 'vitest';
import { viewTable } from '../../shared/engine/views/table.ts';
import { RULES } from '../../shared/game/index.ts';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import { atSea, gull, junk } from './at-sea.ts';
import { bosun, cook, goran, kana, rex } from './company.ts';
import { adjust, attack, cast, drop, edit, END_SCENE, endTurn, fight, on, type Options } from './moves.ts';
import { at, mapped, move } from './on-map.ts';
import { given, PLAYER, SPECTATOR, type Move, type Scene } from './scene.ts';

const ride = (options?: Options<'Ride'>): Move => ({
  type: 'Ride',
  characterId: kana,
  mountId: rex,
  ...options,
});
const dismount = (options?: Options<'Dismount'>): Move => ({
  type: 'Dismount',
  characterId: kana,
  ...options,
});
const prone = (characterId: string, check: number): Move => ({
  type: 'ApplyCondition',
  characterId,
  condition: 'prone',
  dice: { [`check:${kana}`]: check },
});

const grappled: Move = { type: 'ApplyCondition', characterId: kana, condition: 'grappled' };

const tame = edit(rex, { size: 'large', speed: 60, side: 'ally' });
const trained = (...feats: string[]) => edit(kana, { skills: { ride: 4 }, feats });
const mounted = given(tame, ride());
const battle = mounted.given(fight(kana, bosun));
const field = mapped({ [kana]: 10, [rex]: 20, [bosun]: 100 }, tame, ride(), fight(kana, bosun));

const rollsOf = (scene: Scene, name: string) =>
  scene.entry.events.filter((event) => event.type === 'DieRolled').filter((roll) => roll.name === name);
const conditionsOf = (scene: Scene, id: string = kana) => scene.card(id).conditions.map(({ key }) => key);
const isRiding = (scene: Scene) => scene.card().carrier?.isSeated === true;

describe('Z5: mounting', () => {
  test('a player rides a larger ally, and then gives it its orders', () => {
    const scene = given(tame, ride({ by: PLAYER }));
    expect(scene.feed(SPECTATOR)?.headline).toBe('Kana mounts T-Rex.');
    scene.when(attack(rex, bosun, { by: PLAYER })).accepted();
    scene
      .given(dismount())
      .when(attack(rex, bosun, { by: PLAYER }))
      .isRefused(/./, 'forbidden');
  });

  test('a mount is larger, awake, in sight and has room', () => {
    given()
      .when(ride())
      .isRefused(/^Kana needs a mount of a larger size/);
    given(tame, adjust(rex, { fatigue: 'unconscious' }))
      .when(ride())
      .isRefused(/unconscious/);
    given(tame, { type: 'HideCharacter', characterId: rex })
      .when(ride())
      .isRefused(/Reveal both/);
    mounted.when(ride()).isRefused('Kana is mounted already. Dismount first.');
    mounted
      .when(ride({ characterId: bosun }))
      .isRefused('T-Rex will not carry Bosun while another side rides it.');
    mounted
      .given(ride({ characterId: goran }), edit(cook, { side: 'ally' }))
      .when(ride({ characterId: cook }))
      .isRefused('T-Rex has no room for another rider.');
  });

  test('a foe must be mastered, and throws whoever fails', () => {
    const wild = given(edit(rex, { size: 'huge' }), edit(kana, { skills: { ride: 8 } }));
    expect(wild.difficulties(ride())).toEqual({ check: 28 });
    expect(wild.preview(ride(), PLAYER).rolls[0]?.difficulty).toBeUndefined();
    expect(wild.given(ride(), dismount()).card(rex).side).toBe('ally');
    const thrown = wild.given(ride({ dice: { [`check:${kana}`]: 2 } }));
    expect([isRiding(thrown), thrown.feed()?.headline]).toEqual([false, 'Kana is thrown.']);
  });

  test('a bystander is not a player’s for the asking', () => {
    const stray = given(edit(rex, { size: 'large', side: 'neutral' }));
    expect(stray.difficulties(ride())).toEqual({ check: 18 });
    expect(stray.given(edit(rex, { mind: 'sentient' })).difficulties(ride())).toEqual({ check: 38 });
    expect(stray.difficulties(ride({ characterId: bosun }))).toEqual({});
  });

  test('a hero loses the reins when the mount is no longer an ally, or no longer dominated', () => {
    expect(mounted.given(edit(rex, { side: 'foe' })).card(rex).control).toBeUndefined();
    const enthralled = given(
      edit(rex, { size: 'large' }),
      cast('dominate', { ...on(rex), force: true }),
      ride(),
    );
    expect(enthralled.card(rex).leaderId).toBe(kana);
    expect(enthralled.given(drop('dominate')).card(rex)).toMatchObject({ side: 'foe', control: undefined });
  });

  test('a mount goes aboard with its rider, and is no way from one ship to another', () => {
    const aboard = (characterId: string, shipId: string): Move => ({ type: 'GoAboard', characterId, shipId });
    const landed = atSea.given(tame, ride(), aboard(kana, gull), dismount());
    expect([kana, rex].map((id) => landed.card(id).carrier)).toEqual([{ id: gull }, { id: gull }]);
    landed.given(aboard(rex, junk)).when(ride()).isRefused('T-Rex is aboard Junk, and Kana is not.');
  });

  test('it is a move action, or free with a check against 20', () => {
    const scene = given(tame, fight(kana, bosun));
    const left = (check: number) =>
      scene.given(ride({ quickly: true, dice: { [`check:${kana}`]: check } })).view.turn?.actionsLeft[kana];
    expect(left(20)).toContain('full-round');
    expect(left(19)).toEqual(['move', 'standard']);
  });

  test('the GM seats several on new mounts, each on its side and where it stood', () => {
    const sheet: Sheet = { name: 'Strider', levels: { creature: 2 }, size: 'large' };
    const scene = mapped({ [kana]: 10, [bosun]: 50, [cook]: 70 }, fight(kana, bosun, cook), {
      type: 'SeatRiders',
      characterIds: [kana, bosun, cook],
      sheet,
    });
    const { characters, turn } = viewTable(RULES, scene.table, SPECTATOR);
    expect(scene.made.map((id) => characters[id])).toMatchObject([
      { side: 'ally', at: at(10), leaderId: kana },
      { side: 'foe', at: at(50), leaderId: bosun },
      { side: 'foe', at: at(70), leaderId: cook },
    ]);
    expect(turn?.places.map((ids) => ids.length)).toEqual([2, 2, 2]);
  });

  test('a rider stays mounted from scene to scene, and is set down if the mount is removed', () => {
    expect(mounted.given(END_SCENE).card(rex).leaderId).toBe(kana);
    expect(isRiding(battle.given({ type: 'RemoveCharacter', characterId: rex }))).toBe(false);
    expect(battle.given({ type: 'RemoveCharacter', characterId: kana }).card(rex).control).toBeUndefined();
  });
});

describe('Z5: in a fight', () => {
  test('they share a turn, leave together, and part when the rider gets down', () => {
    expect(battle.view.turn?.places).toEqual([[kana, rex], [bosun]]);
    expect(battle.given(dismount()).view.turn?.places).toEqual([[kana], [rex], [bosun]]);
    expect(battle.given({ type: 'LeaveCombat', characterId: kana }).view.combat?.order).toEqual([bosun]);
    const ambush = mounted.given({ type: 'StartCombat', characterIds: [kana, bosun], surprised: [kana] });
    expect(ambush.view.turn?.acting).toEqual([bosun]);
  });

  test('a mount brings its rider into a fight, and is on its guard once it shares a turn', () => {
    expect(mounted.given(fight(rex, bosun)).view.turn?.places).toContainEqual([kana, rex]);
    expect(conditionsOf(given(tame, fight(kana, bosun, rex), ride(), endTurn(kana)), rex)).toEqual([]);
  });

  test('a mount cannot carry its rider out of a grapple', () => {
    for (const id of [kana, rex])
      field
        .given(grappled)
        .when(move(id, at(60)))
        .isRefused('Kana cannot move with the condition Grappled.');
  });

  test("they go at the mount's speed, and on its actions", () => {
    const scene = field.given(move(kana, at(80), { by: PLAYER }));
    expect(scene.view.turn?.actionsLeft).toEqual({
      [kana]: ['move', 'standard', 'full-round'],
      [rex]: ['move', 'standard'],
    });
    scene.given(attack(kana, bosun, { approach: true, by: PLAYER }));
    field
      .given(attack(kana, bosun, { charge: true }))
      .when(attack(rex, bosun))
      .isRefused(/no action left/);
  });

  test('a passenger does not steer, until the rider is out', () => {
    const scene = mapped({ [kana]: 10, [goran]: 10, [rex]: 20 }, tame, ride({ characterId: goran }), ride());
    scene.when(move(kana, at(60))).isRefused(/does not hold the reins/);
    expect(scene.given(adjust(goran, { fatigue: 'unconscious' })).card(rex).leaderId).toBe(kana);
  });

  test('+1 in melee on someone on foot who is smaller than the mount, and never twice', () => {
    const bonus = (scene: Scene, options?: Options<'Attack'>) =>
      rollsOf(scene.given(attack(kana, bosun, options)), 'attack')[0]?.bonus;
    expect(bonus(mounted)).toEqual([['mounted', 1]]);
    expect(bonus(mounted, { switches: ['higher-ground'] })).toEqual([['higher-ground', 1]]);
    expect(bonus(mounted.given(edit(bosun, { size: 'large' })))).toEqual([]);
  });

  test.each([
    [60, 0, undefined],
    [120, -4, 10],
    [240, -8, 15],
  ])(
    'after %i ft a shot is at %i, and a cast takes Concentration against %s',
    (feet, penalty, difficulty) => {
      const scene = field.given(
        edit(kana, { weapons: [{ name: 'Sling', ranged: true, range: 500 }] }),
        move(kana, at(20 + feet)),
      );
      expect(scene.preview(attack(kana, bosun, { weapon: 'sling' })).rolls[0]?.bonus).toBe(penalty);
      expect(scene.difficulties(cast('combat-sense')).concentration).toBe(difficulty);
      expect(conditionsOf(scene.given(endTurn(kana), endTurn(bosun)))).toEqual([]);
    },
  );

  test('with no map, a rider’s run is the mount’s', () => {
    const scene = battle.given({ type: 'TakeAction', characterId: kana, action: 'run', by: PLAYER });
    expect([conditionsOf(scene), conditionsOf(scene, rex)]).toEqual([['galloping'], ['running']]);
  });

  test('a charge leaves both open, whichever makes it, and a lance and Spirited Charge add damage', () => {
    const armed = battle.given(edit(kana, { weapons: [{ name: 'Lance', damage: 4 }] }));
    const thrust = (scene: Scene, charge?: true) =>
      scene.given(attack(kana, bosun, { weapon: 'lance', charge }));
    expect(conditionsOf(thrust(armed, true), rex)).toEqual(['charged']);
    expect(rollsOf(thrust(armed, true), 'toughness')[0]?.against).toContainEqual(['lance', 3]);
    const after = thrust(
      armed.given(
        trained('spirited-charge'),
        attack(rex, bosun, { charge: true, dice: { [`attack:${rex}`]: 1 } }),
      ),
    );
    expect(conditionsOf(after)).toEqual(['charged']);
    expect(rollsOf(after, 'attack')[0]?.bonus).toContainEqual(['charge', 2]);
    expect(rollsOf(after, 'toughness')[0]?.against?.slice(-2)).toEqual([
      ['spirited-charge', 3],
      ['lance', 1],
    ]);
  });

  test('Mounted Combat turns aside one hit a round, or stands for the Defense', () => {
    const scene = mounted.given(
      trained('mounted-combat'),
      edit(rex, { defense: 10 }),
      fight(kana, bosun, cook),
    );
    const swerved = scene.given(endTurn(kana), attack(bosun, rex));
    expect(swerved.feed()?.headline).toBe('Bosun attacks T-Rex, but T-Rex swerves aside.');
    expect(rollsOf(swerved.given(endTurn(bosun), attack(cook, rex)), 'toughness')).toHaveLength(1);
    const weaving = scene.given({ type: 'Weave', characterId: kana }, endTurn(kana));
    expect(weaving.difficulties(attack(bosun, rex)).attack).toBe(24);
  });

  test('Mounted Overrun deals the mount’s damage to whoever it fells', () => {
    const overrun: Move = { type: 'Maneuver', characterId: kana, targetId: bosun, maneuver: 'overrun' };
    expect(rollsOf(mounted.given(overrun), 'toughness')).toEqual([]);
    expect(rollsOf(mounted.given(trained('mounted-overrun'), overrun), 'toughness')).toMatchObject([
      {
        characterId: bosun,
        against: [
          ['base', 15],
          ['damage', 15],
        ],
      },
    ]);
  });
});

describe('Z5: falls roll themselves', () => {
  test('if the mount goes down, a check against 15 saves the rider +2 lethal damage', () => {
    const [soft, hard] = [15, 14].map((check) => battle.given(prone(rex, check))) as [Scene, Scene];
    expect([isRiding(soft), rollsOf(soft, 'toughness'), conditionsOf(soft)]).toEqual([false, [], []]);
    expect(rollsOf(hard, 'toughness')[0]?.against).toContainEqual(['fall-from-the-saddle', 2]);
    expect(conditionsOf(hard)).toEqual(['prone']);
  });

  test('a rider who is knocked out stays on with an 11, or a 6 in a military saddle, and rolls only once', () => {
    const out = (scene: Scene, check: number) =>
      scene.given(adjust(kana, { fatigue: 'unconscious', dice: { [`check:${kana}`]: check } }));
    expect([out(battle, 10), out(battle, 11)].map(isRiding)).toEqual([false, true]);
    expect(isRiding(out(battle.given(edit(kana, { gear: ['Military saddle'] })), 6))).toBe(true);
    expect(out(battle, 11).view.turn?.acting).toEqual([rex]);
    expect(rollsOf(out(battle, 11).given(endTurn(rex)), 'check')).toEqual([]);
    expect(
      out(battle, 11)
        .given(adjust(kana, { fatigue: 'fresh' }))
        .card(rex).leaderId,
    ).toBe(kana);
  });

  test('a hurt rider must keep their seat against 5', () => {
    const hurt = (check: number) =>
      battle.given({
        type: 'DealDamage',
        characterId: kana,
        damageBonus: 0,
        lethal: false,
        dice: { [`toughness:${kana}`]: 10, [`check:${kana}`]: check },
      });
    expect([hurt(4), hurt(5)].map(isRiding)).toEqual([false, true]);
  });

  test('a Ride check that fails by 5 throws the rider', () => {
    const leap = (check: number) =>
      mounted.given(trained(), {
        type: 'RollCheck',
        characterId: kana,
        check: 'ride',
        difficulty: 15,
        dice: { [`check:${kana}`]: check },
      });
    expect([leap(6), leap(7)].map(isRiding)).toEqual([false, true]);
  });
});

describe('Z5: in a chase', () => {
  const flee = (obstacle: number): Move => ({
    type: 'StartChase',
    characterIds: [bosun, rex],
    ...on(kana),
    range: 'short',
    terrain: 'tight',
    dice: { [`initiative:${kana}`]: 20, [`obstacle:${kana}`]: obstacle },
  });
  const rider = mounted.given(trained());
  const gaps = ({ view }: Scene) =>
    Object.fromEntries(view.turn?.chase?.runners.map((each) => [each.characterId, each.behind]) ?? []);

  test('the rider rolls Ride for both, with what the mount’s speed adds', () => {
    const scene = rider.given(flee(20), { type: 'Sprint', characterIds: [kana, rex] });
    expect(rollsOf(scene, 'check')).toMatchObject([
      {
        kind: 'ride',
        bonus: [['ranks', 4]],
        against: [expect.arrayContaining([15]), ['twice-as-fast', -4]],
      },
    ]);
    expect(gaps(scene)).toEqual({ [kana]: 0, [rex]: 0, [bosun]: 2 });
  });

  test('G7: neither the odds nor the roll tell whether an NPC is slower', () => {
    const sprint: Move = { type: 'Sprint', characterId: kana };
    const [slow, fast] = [30, 90].map((speed) => {
      const scene = rider.given(edit(bosun, { speed }), flee(20));
      return [scene.preview(sprint, PLAYER), scene.given(sprint).feed(SPECTATOR)];
    });
    expect(slow).toEqual(fast);
  });

  test('a rider who is held goes nowhere', () => {
    rider
      .given(flee(20), grappled)
      .when({ type: 'Sprint', characterId: kana })
      .isRefused('Kana cannot run with the condition Grappled.');
  });

  test('an attack by the mount loses ground for both', () => {
    const close = rider.given(flee(20), { type: 'PlaceInChase', characterId: bosun, range: 'point-blank' });
    const scene = close.given(attack(rex, bosun, { dice: { [`attack:${rex}`]: 1 } }));
    expect(scene.entry.events).toContainEqual({
      type: 'ChaseMoved',
      characterId: kana,
      by: -1,
      why: 'attack',
    });
    expect(gaps(scene)[rex]).toBe(gaps(scene)[kana]);
  });

  test('only the rider meets an obstacle, and a crash is lethal and may unseat them', () => {
    const dice = { [`check:${kana}`]: 1, [`toughness:${kana}`]: 19 };
    const scene = rider.given(flee(1), { type: 'AvoidObstacle', characterId: kana, dice });
    expect(rollsOf(scene, 'check')[0]?.kind).toBe('ride');
    expect([scene.marks(kana), scene.marks(rex), isRiding(scene)]).toEqual([{ hurt: 1 }, {}, false]);
  });
});

test('Z5, G7: a hidden rider holds no reins, and is not seen on a mount that is in sight', () => {
  const scene = given(
    edit(rex, { size: 'large' }),
    ride({ characterId: bosun }),
    { type: 'HideCharacter', characterId: bosun },
    fight(kana, rex, bosun),
  );
  expect(JSON.stringify([viewTable(RULES, scene.table, SPECTATOR), scene.feed(SPECTATOR)])).not.toContain(
    bosun,
  );
  expect(scene.card(rex).leaderId).toBeUndefined();
});

test('Z5, G7: a rider whose mount is hidden goes on foot, and leaves it where it is', () => {
  const scene = field.given({ type: 'HideCharacter', characterId: rex }, move(kana, at(45), { by: PLAYER }));
  expect(scene.feed(PLAYER)?.headline).toBe('Kana moves 25 ft.');
  expect([isRiding(scene), scene.card(rex).at, scene.card(rex).leaderId]).toEqual([false, at(20), undefined]);
});
