import { describe, expect, test } from 'vitest';
import { powerAs } from '../../shared/game/content/powers/find-power.ts';
import { POWERS } from '../../shared/game/content/powers/power-list.ts';
import type { PowerRules } from '../../shared/game/content/powers/power-rules.ts';
import { flawIn } from '../../shared/game/soundness.ts';
import type { GameCommand } from '../../shared/game/topics/index.ts';
import type { OfType } from '../../shared/unions.ts';
import { bosun, cook, goran, kana, knows, rex } from './company.ts';
import {
  act,
  bonusOf,
  carrying,
  check,
  conditionsOf,
  damageOf,
  difficultyOf,
  maneuver,
  strike,
} from './heroes.ts';
import { blow, cast, edit, END_SCENE, endTurn, fight, finish, on, type Options } from './moves.ts';
import { given, PLAYER, type Move, type Scene } from './scene.ts';

const KANAS_BONUS = 17;

/** Kana's cast with a check of `total`, at which her targets roll a 1 on any save. */
function casting(power: string, total = 27, options: Options<'CastPower'> = {}): Move {
  const saves = (options.targets ?? []).map(({ characterId = '' }) => [`save:${characterId}`, 1] as const);
  return cast(power, {
    modifiers: { check: total - KANAS_BONUS - 10 },
    ...options,
    dice: { resilience: 20, check: 10, attack: 15, ...Object.fromEntries(saves), ...options.dice },
  });
}
const using = (power: string, choice: string, total?: number, options?: Options<'CastPower'>) =>
  casting(power, total, { choice, ...options });

const hers = { characterId: kana };
const herBlow = (options?: Options<'Attack'>) =>
  strike({ ...hers, dice: { attack: 19, [`toughness:${bosun}`]: 1 }, ...options });
const onHer = (options?: Options<'Attack'>) =>
  strike({ characterId: bosun, targetId: kana, dice: { attack: 19 }, ...options });
const LINKED = casting('mind-link', 27, on(bosun));
const story = (scene: Scene) => scene.feed()?.text;
const eventsOf = (scene: Scene, move: Move) => scene.when(move).entry.events;
const typesOf = (scene: Scene, move: Move) => eventsOf(scene, move).map(({ type }) => type);
const toughnessAgainst = (scene: Scene, move: Move) =>
  scene
    .when(move)
    .feed()
    ?.rolls.find(({ name }) => name === 'toughness');

test('W1: every power does something, says what it achieved, or is a link', () => {
  const acts = (power: PowerRules) =>
    [
      power.link,
      power.sleep,
      power.shield,
      power.reflects,
      power.wards,
      power.always,
      power.result,
      power.heals,
      power.damage,
      power.gives,
      power.table,
      power.does,
    ].some(Boolean);
  const idle = POWERS.flatMap((power) =>
    (power.uses ?? [{ id: undefined }]).flatMap(({ id }) =>
      acts(powerAs(power, id)) ? [] : `${power.id} ${id ?? ''}`,
    ),
  );
  // Only the GM can say what someone is thinking.
  expect(idle).toEqual(['mind-reading read-thoughts']);
});

test('W1: every use of every power can be cast, with a target or none, and is told in whole sentences', () => {
  const ready = given(
    edit(kana, {
      powerRanks: 22,
      levels: { adept: 19 },
      powers: knows(...POWERS.map(({ id }) => id)),
      feats: POWERS.flatMap(({ uses = [] }) => uses.flatMap(({ needsFeat }) => needsFeat ?? [])),
    }),
    LINKED,
  );
  for (const power of POWERS.filter(({ time }) => time !== 'always-on')) {
    for (const { id: choice } of power.uses ?? [{ id: undefined }]) {
      const { contact, link } = powerAs(power, choice);
      for (const targets of (contact ?? link)
        ? [on(link?.mind === 'animal' ? rex : bosun)]
        : [on(bosun), {}]) {
        const begun = ready.when(cast(power.id, { choice, ...targets, dice: { resilience: 20, check: 20 } }));
        const done = begun.card(kana).casting
          ? begun.when(finish({ dice: { resilience: 20, check: 20 } }))
          : begun;
        expect(story(done), `${power.id} ${choice ?? ''}`).toMatch(
          /^Kana casts (?!.*(undefined|NaN|Infinity)).*[.)]$/,
        );
        expect(flawIn(done.table.game)).toBeUndefined();
      }
    }
  }
});

test('W1: a use has its own Difficulty and fatigue, and a cast with no choice has the power’s', () => {
  const rollsOf = (move: Move) =>
    given()
      .preview(move)
      .rolls.map(({ name, difficulty }) => [name, difficulty]);
  expect(rollsOf(cast('fire-shaping'))).toEqual([
    ['resilience', 15],
    ['check', 15],
  ]);
  expect(rollsOf(cast('fire-shaping', { choice: 'light' }))).toEqual([['check', 5]]);
  given()
    .when(cast('heart-shaping', { choice: 'boredom' }))
    .isRefused(/no use called Boredom. Choose Despair, Hope/);
  given()
    .when(cast('sleep', { choice: 'deep' }))
    .isRefused(/takes no choice/);
});

test.each<[string, string | undefined, number, string]>([
  ['body-control', 'feign-death', 24, 'Notice against 24'],
  ['cold-shaping', 'freeze', 21, 'freezes 4 gallons'],
  ['earth-shaping', 'mould-stone', 30, '30 cubic feet'],
  ['fire-shaping', 'light', 15, 'lights 40 ft'],
  ['light-shaping', 'image', 20, '3 10 ft cubes'],
  ['manipulate-object', undefined, 40, 'up to 10 lb'],
  ['mind-reading', 'sense-minds', 24, 'out to 300 ft'],
  ['move-object', undefined, 25, 'up to 250 lb'],
  ['move-object', 'nudge', 25, 'up to 25 lb'],
  ['plant-shaping', 'overgrow', 12, 'chokes 260 ft'],
  ['scrying', undefined, 22, 'Second Sight against 22'],
  ['second-sight', undefined, 15, 'where the power is, and which'],
  ['summon-spirit', 'helper', 22, 'has 12 ranks'],
  ['supernatural-speed', undefined, 11, '30 ft more'],
  ['teleport', undefined, 30, 'Up to 50 lb'],
  ['truth-reading', undefined, 27, 'For 13 rounds'],
  ['water-shaping', 'steer-a-current', 25, 'up to 60%'],
  ['wind-shaping', 'still-the-wind', 20, 'drops by 2 steps'],
])('W1: %s (%s) at %i tells what it achieved', (power, choice, total, words) => {
  expect(story(given(casting(power, total, { choice })))).toContain(words);
});

test('W1: Flesh Shaping, Illusion and Suggestion tell theirs, and the last two can be resisted later', () => {
  expect(
    story(given(casting('flesh-shaping', 22), finish({ dice: { resilience: 20, check: 10 } }))),
  ).toContain('worth 22');
  const fooled = given(LINKED, using('illusion', 'two-senses', 20, on(bosun)));
  expect(story(fooled)).toContain('It can move and speak');
  const urged = fooled.when(casting('suggestion', 27, on(bosun)));
  expect(story(urged)).toContain('6.5 hours');
  expect(Object.values(urged.view.effects).map(({ power, save }) => [power, save])).toEqual([
    ['mind-link', 'will'],
    ['illusion', 'will'],
    ['suggestion', 'will'],
  ]);
});

test("G7: what an NPC's check achieved is as secret as the check", () => {
  const lifted = given(
    edit(bosun, { powerRanks: 10, powers: knows('move-object') }),
    cast('move-object', { characterId: bosun }),
  );
  expect([story(lifted), lifted.feed(PLAYER)?.text].map((text) => text?.includes(' lb'))).toEqual([
    true,
    false,
  ]);
});

describe('W2', () => {
  test.each([
    [4, 1],
    [5, 2],
    [15, 3],
    [34, 4],
    [60, 5],
  ])('Combat Sense at %i is +%i to attack', (total, bonus) => {
    expect(bonusOf(given(casting('combat-sense', total)), herBlow())).toBe(bonus);
  });

  test('Combat Sense moves to Defense before its caster acts, and a second cast replaces the first', () => {
    const sensing = given(fight(kana, bosun), casting('combat-sense', 15));
    const shift: Move = ({ view }) => ({
      type: 'ShiftBonus',
      ...hers,
      effectId: Object.keys(view.effects).join(),
      choice: 'defense',
    });
    const guarded = sensing.given(shift);
    expect([bonusOf(guarded, herBlow()), difficultyOf(guarded, onHer({ force: true }))]).toEqual([0, 13]);
    sensing
      .given(herBlow())
      .when(shift)
      .isRefused(/has acted/);
    expect(bonusOf(given(casting('combat-sense', 35), casting('combat-sense', 5)), herBlow())).toBe(2);
  });

  test('Enhance Ability reaches all that follows from the ability, typed totals too, until the scene ends', () => {
    const quick = given(using('enhance-ability', 'dex', 25));
    expect(
      [herBlow(), check('reflex', hers), check('stealth', hers), check('climb', hers)].map((move) =>
        bonusOf(quick, move),
      ),
    ).toEqual([3, 3, 3, 0]);
    const both = given(using('enhance-ability', 'both', 25));
    expect([bonusOf(both, check('climb', hers)), bonusOf(both, herBlow())]).toEqual([2, 1]);
    expect(conditionsOf(quick.given(END_SCENE), kana)).toEqual([]);
    expect(conditionsOf(given(casting('enhance-ability', 14)), kana)).toEqual([]);
  });

  test('Enhance Other is never for its caster, and tires its target when it ends', () => {
    const strong = given(casting('enhance-other', 20, on(goran)));
    expect(bonusOf(strong, check('climb'))).toBe(2);
    expect(conditionsOf(given(casting('enhance-other', 20, on(kana))), kana)).toEqual([]);
    const ending = (save: number) =>
      strong.given({ type: 'EndScene', dice: { [`save:${goran}`]: save } }).card(goran).fatigue;
    expect([ending(14), ending(15)]).toEqual(['strained', 'fresh']);
  });

  const feels = (choice: string) => using('heart-shaping', choice, 27, on(goran));

  test('Heart Shaping: hope and despair drive each other out, and rage is the feat’s', () => {
    expect(
      [given(feels('hope')), given(feels('hope'), feels('despair'))].map((scene) => bonusOf(scene, strike())),
    ).toEqual([2, -2]);
    expect(damageOf(given(feels('despair')), strike())).toBe(-2);
    expect(bonusOf(given(feels('rage')), check('will'))).toBe(2);
    expect(
      conditionsOf(
        given(using('heart-shaping', 'despair', 27, { ...on(goran), dice: { [`save:${goran}`]: 20 } })),
      ),
    ).toEqual([]);
  });

  test('Heart Shaping: the calm and the afraid cannot attack, and harm breaks a calm', () => {
    given(feels('fear'))
      .when(strike())
      .isRefused(/Afraid/);
    given(feels('calm')).when(strike()).isRefused(/Calm/);
    given(feels('calm'), blow(goran, 1)).when(strike()).accepted();
  });

  test('Phase: material attacks do nothing either way, the mind still works, and Ghost Touch reaches it', () => {
    const phased = given(casting('phase'));
    for (const move of [
      herBlow(),
      onHer(),
      casting('cold-shaping', 27, on(bosun)),
      maneuver('trip', { targetId: kana, dice: { attack: 19 } }),
    ])
      expect(story(phased.when(move))).toContain('passes right through');
    expect(typesOf(phased, casting('psychic-blast', 27, on(bosun)))).toContain('Marked');
    const hunter = phased.given(
      edit(bosun, { powerRanks: 5, powers: knows('ghost-touch') }),
      cast('ghost-touch', { characterId: bosun }),
    );
    expect(toughnessAgainst(hunter, onHer())).toBeDefined();
  });

  test('Cloud Minds hides its caster from those who fail, until she attacks them', () => {
    const unseen = given(
      edit(bosun, { baseDefense: 10, dodge: 15 }),
      casting('cloud-minds', 27, on(bosun, cook)),
    );
    expect(unseen.preview(onHer()).rolls[1]).toMatchObject({ name: 'concealment', odds: 0.5 });
    expect(difficultyOf(unseen, herBlow())).toBe(10);
    const seen = unseen.given(herBlow({ dice: { attack: 2 } }));
    expect([conditionsOf(seen, bosun), conditionsOf(seen, cook), difficultyOf(seen, herBlow())]).toEqual([
      [],
      ['clouded'],
      15,
    ]);
  });

  test.each([
    ['blur', 15, 0.8],
    ['blur', 20, 0.5],
    ['invisibility', 25, 0.5],
  ])('Light Shaping: %s at %i lets %f of hits land, while it is maintained', (choice, total, odds) => {
    const dim = given(using('light-shaping', choice, total));
    expect(dim.preview(onHer()).rolls[1]?.odds).toBe(odds);
    expect(conditionsOf(dim.given(blow(kana, 20)), kana)).toEqual(['helpless']);
  });

  test('Fire Shaping: whoever is ignited burns each turn until they save', () => {
    const lit = given(
      fight(kana, bosun),
      using('fire-shaping', 'ignite', 27, { ...on(bosun), dice: { [`toughness:${bosun}`]: 20 } }),
    );
    const turn = (save: number) => endTurn(kana, { dice: { [`save:${bosun}`]: save } });
    expect(toughnessAgainst(lit, turn(14))?.difficulty).toBe(17);
    expect([14, 15].map((save) => conditionsOf(lit.given(turn(save)), bosun))).toEqual([['burning'], []]);
    expect(
      conditionsOf(lit.given(using('cold-shaping', 'quench', 20, { ...on(bosun), force: true })), bosun),
    ).not.toContain('burning');
  });

  test.each<[string, string, number, string]>([
    ['earth-shaping', 'soften', 27, 'helpless'],
    ['earth-shaping', 'earthquake', 30, 'prone'],
    ['move-object', 'seize', 27, 'grappled'],
    ['plant-shaping', 'entangle', 27, 'ensnared'],
    ['pressure-points', 'immobilise', 27, 'paralyzed'],
    ['water-shaping', 'splash', 27, 'dazed'],
    ['ward', 'against-creatures', 27, 'kept-out'],
  ])('%s (%s) at %i leaves whoever fails the save %s', (power, choice, total, condition) => {
    expect(conditionsOf(given(using(power, choice, total, on(goran))))).toEqual([condition]);
  });

  test('Plant Shaping: a Str check of 20 breaks free', () => {
    const caught = given(using('plant-shaping', 'entangle', 27, on(goran)));
    expect([19, 20].map((die) => conditionsOf(caught.given(check('str', { dice: { check: die } }))))).toEqual(
      [['ensnared'], []],
    );
  });

  test('Earth Shaping: a made save halves a collapse, and Move Object hurls for damage by its check', () => {
    const collapse = (save: number) =>
      using('earth-shaping', 'collapse', 30, { ...on(goran), dice: { [`save:${goran}`]: save } });
    expect([14, 15].map((save) => toughnessAgainst(given(), collapse(save))?.difficulty)).toEqual([31, 23]);
    expect(toughnessAgainst(given(), using('move-object', 'hurl', 20, on(goran)))?.difficulty).toBe(21);
  });

  test('Wind Shaping hampers shots, and then stops them', () => {
    const archer = given(edit(goran, carrying('javelin')));
    const shot = strike({ weapon: 'javelin', thrown: true });
    const wind = (total: number) => archer.given(using('wind-shaping', 'raise-a-wind', total, on(goran)));
    expect([15, 20, 25].map((total) => bonusOf(wind(total), shot))).toEqual([0, -2, -4]);
    wind(30)
      .when(shot)
      .isRefused(/cannot shoot or throw/);
  });

  test('Elemental Aura burns a bare hand but not a blade, and Elemental Weapon adds to melee damage', () => {
    const aflame = given(edit(bosun, carrying('club')), casting('elemental-aura', 27, { element: 'fire' }));
    expect(
      [onHer(), onHer({ weapon: 'club' })].map((move) => typesOf(aflame, move).includes('AuraTouched')),
    ).toEqual([true, false]);
    expect(damageOf(given(casting('elemental-weapon')), herBlow())).toBe(2);
  });

  test('Elemental Resistance adds ranks less 3 against its element, which is then never lethal', () => {
    const salamander = given(
      edit(goran, { powerRanks: 5, powers: knows('fire-shaping', 'elemental-resistance') }),
    );
    const blast = (element: 'fire' | 'cold') =>
      casting('elemental-blast', 27, { ...on(goran), element, dice: { [`toughness:${goran}`]: 15 } });
    expect([
      toughnessAgainst(salamander, blast('fire'))?.bonus,
      toughnessAgainst(salamander, blast('cold'))?.bonus,
    ]).toEqual([2, 0]);
    expect([
      salamander.given(blast('fire')).marks(goran),
      salamander.given(blast('cold')).marks(goran),
    ]).toEqual([{ bruised: 1 }, { hurt: 1 }]);
  });

  test('Psychic Weapon is a weapon while it lasts, which ignores armour and the mindless', () => {
    const blade = herBlow({ weapon: 'psychic-weapon' });
    given()
      .when(blade)
      .isRefused(/has no weapon/);
    const armed = given(edit(bosun, { armour: 'breastplate' }), casting('psychic-weapon'));
    expect(toughnessAgainst(armed, blade)).toMatchObject({ bonus: 0, difficulty: 15 + 3 + 4 });
    expect(typesOf(armed.given(edit(bosun, { mind: 'none' })), blade)).toContain('Unaffected');
  });

  test('Manipulate Object offers its penalty, Self-Shaping takes a form’s body, and Speed helps in a chase', () => {
    const afar = given(casting('manipulate-object', 20));
    expect(
      [[], ['from-afar']].map((switches) => bonusOf(afar, check('search', { ...hers, switches }))),
    ).toEqual([0, -2]);
    const ape = given(using('self-shaping', 'ape'));
    expect([bonusOf(ape, check('climb', hers)), damageOf(ape, herBlow())]).toEqual([3, 5]);
    given()
      .when(using('self-shaping', 'allosaurus'))
      .isRefused(/level 15/);
    expect(given(casting('supernatural-speed', 11)).card(kana).conditions).toMatchObject([
      {
        modifiers: [
          { amount: 30, on: ['speed'] },
          { amount: 4, on: ['sprint'] },
        ],
      },
    ]);
  });

  test('Body Control: willpower spares the disabled, and resisting fear helps one Will save', () => {
    const steady = given(
      using('body-control', 'willpower', 20),
      act('AdjustCharacter', { ...hers, damage: { disabled: 1 } }),
      fight(kana, bosun),
      herBlow(),
    );
    expect(steady.marks(kana)).toEqual({ disabled: 1 });
    const steeled = given(using('body-control', 'resist-fear', 20));
    expect(
      [steeled, steeled.given(check('will', hers))].map((scene) => bonusOf(scene, check('will', hers))),
    ).toEqual([6, 2]);
  });

  test('Severance ends and bars all powers past the scene, until it is restored', () => {
    const seer = given(
      edit(bosun, { powerRanks: 5, powers: knows('ward') }),
      cast('ward', { characterId: bosun }),
      LINKED,
    );
    const cut = seer.given(casting('severance', 30, on(bosun)));
    expect(cut.card(bosun).maintained).toEqual([]);
    cut
      .given(END_SCENE)
      .when(cast('ward', { characterId: bosun }))
      .isRefused(/severed/);
    cut
      .given(using('severance', 'restore', 30, on(bosun)))
      .when(cast('ward', { characterId: bosun }))
      .accepted();
  });

  test('a death at the far end of a link may daze', () => {
    const dying = given(LINKED, act('AdjustCharacter', { characterId: bosun, damage: { dying: 1 } }));
    const end = (save: number) =>
      act('DealDamage', {
        characterId: bosun,
        damageBonus: 40,
        lethal: true,
        dice: { toughness: 2, [`save:${kana}`]: save },
      });
    expect([17, 18].map((save) => conditionsOf(dying.given(end(save)), kana))).toEqual([['dazed'], []]);
  });
});

describe('W4', () => {
  const made = (scene: Scene) =>
    Object.keys(scene.view.characters)
      .slice(5)
      .map((id) => scene.card(id));

  test.each([
    [12, 1],
    [22, 7],
  ])("Summon Spirit's fighter at %i is a minion of level %i, in sight and in the fight", (total, level) => {
    const called = given(fight(kana, bosun), casting('summon-spirit', total));
    expect(made(called)).toMatchObject([
      { name: "Kana's spirit", level, sheet: { minion: true }, control: { controllerId: kana } },
    ]);
    expect([called.view.hidden, called.view.combat?.order.length]).toEqual([[], 3]);
  });

  test('it goes with the power, unless it has been bound', () => {
    const called = given(casting('summon-spirit'));
    const [{ id } = { id: '' }] = made(called);
    expect(made(called.given(END_SCENE))).toEqual([]);
    expect(made(called.given(casting('summon-spirit', 16)))).toMatchObject([{ level: 1 }]);
    expect(made(called.given(casting('bind-spirit', 40, on(id)), END_SCENE))).toMatchObject([
      { id, control: { controllerId: kana } },
    ]);
    expect(conditionsOf(given(casting('bind-spirit', 40, on(bosun))), bosun)).toEqual([]);
  });

  test('naming a target gets no second spirit, and renaming the caster no more skeletons', () => {
    expect(made(given(casting('summon-spirit'), casting('summon-spirit', 27, on(bosun))))).toHaveLength(1);
    const raise = [casting('imbue-unlife', 15), finish({ dice: { resilience: 20, check: 10 } })];
    expect(made(given(...raise, edit(kana, { name: 'Kana the Grim' }), ...raise))).toHaveLength(26);
  });

  test('Animate Object takes as many ranks as its level', () => {
    expect(made(given(using('animate-object', 'large')))).toMatchObject([{ level: 7, sheet: { damage: 5 } }]);
    given()
      .when(using('animate-object', 'huge'))
      .isRefused(/takes 15 working ranks/);
  });

  test('Imbue Unlife raises a skeleton a rank, up to twice that in all, or one who thinks for itself', () => {
    const raise = (total: number, options?: Options<'CastPower'>) => [
      casting('imbue-unlife', total, options),
      finish({ dice: { resilience: 20, check: 10 } }),
    ];
    expect([9, 10, 15].map((total) => made(given(...raise(total))).length)).toEqual([0, 13, 18]);
    expect(made(given(...raise(15), ...raise(15), END_SCENE))).toHaveLength(26);
    expect(made(given(...raise(15, { count: 2 })))).toMatchObject([
      { name: "Kana's skeleton 1" },
      { name: "Kana's skeleton 2" },
    ]);
    expect(made(given(...raise(18, { choice: 'crypt-wight' })))).toMatchObject([
      { name: 'Crypt Wight', level: 4, control: undefined },
    ]);
  });
});

describe('W5', () => {
  const warden = edit(bosun, { powerRanks: 10, powers: knows('ward') });
  const warding = (options?: Options<'CastPower'>) =>
    cast('ward', { characterId: bosun, dice: { check: 15 }, ...options });
  const warded = given(warden, warding(on(kana)));
  const isUp = (scene: Scene) => scene.card(kana).maintained.length > 0;

  test("a Ward's check is what a power under it must reach, and the power tires either way", () => {
    expect([24, 25].map((total) => isUp(warded.given(casting('phase', total))))).toEqual([false, true]);
    expect(warded.given(casting('phase', 24, { dice: { resilience: 1 } })).card(kana).fatigue).toBe(
      'strained',
    );
    expect(warded.given(casting('phase', 24)).feed(PLAYER)?.rolls.at(-1)).toMatchObject({
      total: 24,
      difficulty: undefined,
    });
  });

  test('a bruise buys +5 against it', () => {
    const pushed = warded.given(casting('combat-sense', 20, { switches: ['push-through'] }));
    expect([conditionsOf(pushed, kana), pushed.marks(kana)]).toEqual([['power'], { bruised: 1 }]);
  });

  test('with no targets it is on those whom the GM marks, and never on its caster', () => {
    const mark =
      (...ids: string[]): Move =>
      ({ view }) => ({ type: 'MarkUnderWard', effectId: Object.keys(view.effects).join(), ...on(...ids) });
    const area = given(warden, warding());
    expect(
      [area, area.given(mark(kana)), area.given(mark(kana), mark())].map((scene) =>
        isUp(scene.given(casting('phase', 2))),
      ),
    ).toEqual([true, false, true]);
    area.when(mark(bosun)).isRefused(/their own ward/);
    expect(given(casting('ward', 40), casting('phase', 2)).card(kana).maintained).toHaveLength(2);
  });

  const guard = (...powers: string[]) =>
    edit(goran, { powerRanks: 10, powers: knows('psychic-shield', ...powers) });
  const assault = (...checks: number[]) =>
    casting('psychic-blast', 20, {
      ...on(goran),
      dice: { [`check:${goran}`]: checks, [`save:${kana}`]: 16 },
    });

  test('Psychic Reflection turns a blocked power on its caster, if it beats the same check', () => {
    const mirror = given(guard('psychic-reflection'));
    expect([assault(11, 11), assault(11, 10)].map((move) => mirror.given(move).marks(kana))).toEqual([
      { bruised: 1 },
      {},
    ]);
  });

  test('Psychic Trap answers a block with one quick power, out of turn and with no link', () => {
    const sprung = given(guard('psychic-trap', 'sleep'), fight(kana, goran), assault(11));
    const answer = cast('sleep', {
      characterId: goran,
      ...on(kana),
      dice: { resilience: 20, [`save:${kana}`]: 20 },
    });
    sprung
      .given(answer)
      .when(answer)
      .isRefused(/It is Kana's turn/);
  });
});

describe('a home-made power', () => {
  const defined = (terms: Partial<OfType<GameCommand, 'DefinePower'>>, ...moves: Move[]) =>
    given(
      { type: 'DefinePower', name: 'Hex', text: 'A hex.', ...terms },
      edit(kana, { powers: knows('hex') }),
      ...moves,
    );

  test('can deal damage, or heal', () => {
    expect(
      toughnessAgainst(
        defined({ save: 'reflex', damage: { bonus: 6, lethal: true } }),
        casting('hex', 27, on(goran)),
      )?.difficulty,
    ).toBe(21);
    expect(defined({ heals: true }, blow(goran, 1), casting('hex', 27, on(goran))).marks(goran)).toEqual({});
  });

  test('can give a condition, for as long as it lasts', () => {
    const hexed = defined(
      { upkeep: 'maintenance', gives: { condition: 'power', modifiers: [{ amount: -3, on: ['attack'] }] } },
      casting('hex', 27, on(goran)),
    );
    expect(hexed.preview(strike()).rolls[0]?.text).toContain('Hex 3');
    expect(conditionsOf(hexed.given({ type: 'RemovePower', power: 'hex' }))).toEqual([]);
    expect(
      conditionsOf(
        defined({ save: 'will', gives: { condition: 'slowed', rounds: 2 } }, casting('hex', 27, on(goran))),
      ),
    ).toEqual(['slowed']);
  });
});
