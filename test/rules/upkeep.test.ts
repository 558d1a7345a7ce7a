import { expect, test } from 'vitest';
import { bosun, cook, goran, kana, knows, rex } from './company.ts';
import {
  adjust,
  attack,
  blow,
  cast,
  distract,
  drop,
  edit,
  END_SCENE,
  ended,
  endTurn,
  failed,
  fight,
  finish,
  made,
  maintain,
  on,
  rolled,
  rounds,
  turnOf,
} from './moves.ts';
import { given } from './scene.ts';

const NEXT_ROUND = ['RoundStarted', turnOf(kana)] as const;

test('M1: a power stays up on the targets that it affected, and not at all if it affected none', () => {
  const cloud = (save: number) =>
    cast('cloud-minds', { ...on(bosun, cook), dice: { [`save:${bosun}`]: 17, [`save:${cook}`]: save } });
  expect(given(cloud(16)).card().maintained).toMatchObject([{ power: 'cloud-minds', targets: [cook] }]);
  given().when(cloud(17)).gives('PowerCast', made('resilience'), made('save'), made('save'));
});

test('M1: its owner may drop it at any time, even out of turn, and it ends on every target', () => {
  const scene = given(cast('cloud-minds', on(bosun, cook, rex)), fight(bosun, kana));
  scene
    .when(drop('cloud-minds', goran))
    .isRefused('That power is not up, or has ended already.', 'not-found');
  const after = scene.when(drop('cloud-minds')).gives(ended('Cloud Minds', 'dropped'));
  expect([bosun, cook, rex].flatMap((id) => after.card(id).affectedBy)).toEqual([]);
});

test('M1: a new cast replaces the old on each target that they share, or wholly if neither has any', () => {
  expect(
    given(cast('cloud-minds', on(bosun, cook)), cast('cloud-minds', on(cook, goran))).card().maintained,
  ).toMatchObject([{ targets: [bosun] }, { targets: [cook, goran] }]);
  given(cast('ghost-touch'))
    .when(cast('ghost-touch'))
    .gives('PowerCast', made('resilience'), 'EffectBegan', ended('Ghost Touch', 'replaced'));
  expect(given(cast('cloud-minds'), cast('cloud-minds', on(cook))).holding()).toHaveLength(2);
});

const dominating = given(cast('beast-link', on(rex)), cast('dominate', { ...on(rex), ranksOnResilience: 6 }));

test('M1: what rides on a replaced link stays', () => {
  expect(dominating.given(cast('beast-link', on(rex))).holding()).toEqual(['dominate', 'beast-link']);
});

test('M2: falling unconscious ends maintained powers, and leaves those that last by themselves', () => {
  const after = dominating
    .given(cast('ghost-touch'), adjust(kana, { fatigue: 'exhausted' }))
    .when(cast('phase', { dice: { resilience: 1 } }))
    .gives(
      'PowerCast',
      failed('resilience'),
      'FatigueTaken',
      'Collapsed',
      ended('Beast Link', 'helpless'),
      ended('Dominate', 'helpless'),
    );
  expect(after.card().affectedBy).toEqual([{ power: 'ghost-touch', casterId: kana }]);
});

test('M3: a Mental Contact power loses each target with its link, and ends with the last', () => {
  given(cast('beast-link', on(rex)), cast('mind-link', on(bosun)), cast('mind-reading', on(rex, bosun)))
    .when(drop('beast-link'))
    .gives('EffectEnded', { type: 'TargetsFreed', cause: 'unlinked', ...on(rex) })
    .when(drop('mind-link'))
    .gives('EffectEnded', ended('Mind Reading', 'unlinked'));
});

test('M3: one that is not being kept up outlives its link', () => {
  given(cast('mind-link', on(bosun)), cast('sleep', on(bosun)))
    .when(drop('mind-link'))
    .gives(ended('Mind Link', 'dropped'));
});

test("M2 M3: knocking out a link's caster ends what the other side sent down it, unless a second link holds", () => {
  const scene = given(
    edit(bosun, { powerRanks: 4, powers: knows('mind-link') }),
    cast('mind-link', { characterId: bosun, ...on(kana) }),
    cast('dominate', on(bosun)),
  );
  const knockOut = adjust(bosun, { fatigue: 'unconscious' });
  scene
    .when(knockOut)
    .gives('CharacterAdjusted', ended('Mind Link', 'helpless'), ended('Dominate', 'unlinked'));
  scene
    .given(cast('mind-link', on(bosun)))
    .when(knockOut)
    .gives('CharacterAdjusted', ended('Mind Link', 'helpless'));
});

test.each([
  ['damage', 5, 19, 15],
  ['continuous-damage', 5, 16, 12],
  ['vigorous-motion', 0, 14, 10],
  ['violent-motion', 0, 14, 15],
  ['earthquake', 0, 14, 20],
  ['grappled', 0, 14, 20],
  ['wind-and-rain', 0, 14, 5],
  ['hail', 5, 14, 10],
] as const)(
  'M4: %s of +%i is Difficulty %i for two powers and %i for a cast, on one die',
  (cause, damageBonus, powers, casting) => {
    dominating
      .given(cast('flesh-shaping'))
      .when(distract(cause, { damageBonus, dice: { concentration: 13 } }))
      .gives('Distracted', made('concentration', 20, powers), made('concentration', 20, casting));
  },
);

test('M4: a failure ends all maintained powers, while the same die may still hold a cast', () => {
  dominating
    .given(cast('flesh-shaping'))
    .when(distract('hail', { dice: { concentration: 6 } }))
    .gives(
      'Distracted',
      failed('concentration', 13, 14),
      ended('Beast Link', 'distracted'),
      ended('Dominate', 'distracted'),
      made('concentration', 13, 10),
    );
});

test('M4: a storm distracts several at once, and only those with something at stake roll', () => {
  given(cast('ward'), cast('ghost-touch'))
    .when({ type: 'Distract', characterIds: [goran, kana], cause: 'wind-and-rain' })
    .gives('Distracted', 'Distracted', made('concentration', 27, 12));
});

test('M5: Maintenance keeps itself, and Concentration lapses when a later turn ends unpaid', () => {
  const scene = given(cast('body-control'), fight(kana), cast('ward'))
    .when(endTurn(kana))
    .gives('TurnEnded', ...NEXT_ROUND);
  expect(scene.view.turn?.upkeepDue).toEqual([scene.effectId('ward')]);
  scene.when(maintain('body-control')).isRefused('Body Control stays up by itself, with no action.');
  expect(
    scene
      .when(endTurn(kana))
      .gives('TurnEnded', ended('Ward', 'lapsed'), ...NEXT_ROUND)
      .holding(),
  ).toEqual(['body-control']);
});

test('M5: a standard action pays for one turn, with no roll', () => {
  const paid = given(cast('ward'), fight(kana))
    .when(maintain('ward'))
    .gives({ type: 'ActionTaken', action: 'standard' }, 'UpkeepPaid');
  paid.when(maintain('ward', { action: 'move' })).isRefused('Ward is already kept up for this turn.');
  paid.when(endTurn(kana)).gives('TurnEnded', ...NEXT_ROUND);
});

test('M5: a move action needs Concentration against 10 + working ranks, and only that power is at stake', () => {
  const scene = given(cast('ward'), cast('scrying', { ranksOnResilience: 6 }), fight(kana));
  const pay = (concentration: number) => maintain('scrying', { action: 'move', dice: { concentration } });
  scene
    .when(pay(10))
    .gives({ type: 'ActionTaken', action: 'move' }, made('concentration', 17, 17), 'UpkeepPaid');
  scene.when(pay(9)).gives('ActionTaken', failed('concentration', 16, 17), ended('Scrying', 'lapsed'));
});

test('M5: there is no upkeep outside combat', () => {
  given(cast('ward')).when(maintain('ward')).isRefused('Outside a fight, powers stay up without upkeep.');
});

test('M5 T4: in a lost turn Maintenance holds, and Concentration cannot be paid', () => {
  const reeling = given(
    cast('body-control'),
    cast('ward'),
    fight(bosun, kana),
    blow(kana, 10),
    endTurn(bosun),
  );
  reeling.when(maintain('ward')).isRefused(/^Kana is reeling/);
  expect(reeling.given(endTurn(kana)).holding()).toEqual(['body-control']);
});

test.each(['dominate', 'beast-link'])(
  'M6: paying for %s keeps both, and by a move action is against the higher ranks',
  (power) => {
    const scene = dominating.given(fight(kana));
    scene
      .when(maintain(power))
      .gives('ActionTaken', 'UpkeepPaid', 'UpkeepPaid')
      .when(endTurn(kana))
      .gives('TurnEnded', ...NEXT_ROUND);
    scene
      .when(maintain(power, { action: 'move', dice: { concentration: 15 } }))
      .gives(
        'ActionTaken',
        failed('concentration', 22, 23),
        ended('Dominate', 'lapsed'),
        ended('Beast Link', 'lapsed'),
      );
  },
);

test('M6: a turn spent casting a Mental Contact power keeps its link', () => {
  const scene = given(fight(kana), cast('beast-link', on(rex)), endTurn(kana));
  expect(scene.given(cast('dominate', on(rex)), endTurn(kana)).holding()).toEqual(['beast-link', 'dominate']);
  expect(
    scene
      .given(cast('dominate', { ...on(rex), time: 'minute' }), ...rounds(9), finish(), endTurn(kana))
      .holding(),
  ).toEqual(['beast-link', 'dominate']);
  expect(scene.given(cast('cure'), endTurn(kana)).holding()).toEqual([]);
});

test("M7: `rounds` is one for each working rank, and ends just before the caster's turn", () => {
  const round = [endTurn(kana), endTurn(bosun)];
  given(fight(bosun, kana), endTurn(bosun), cast('phase', { ranksOnResilience: 11 }), ...round)
    .when(endTurn(kana))
    .gives('TurnEnded', { type: 'RoundStarted', round: 3 }, turnOf(bosun))
    .when(endTurn(bosun))
    .gives('TurnEnded', ended('Phase', 'expired'), turnOf(kana));
});

test('M7: rounds are counted in combat only, and run on from one fight to the next', () => {
  given(
    cast('ghost-touch', { ranksOnResilience: 10 }),
    fight(kana),
    ...rounds(1),
    { type: 'EndCombat' },
    fight(kana),
  )
    .when(endTurn(kana))
    .gives('TurnEnded', 'RoundStarted', ended('Ghost Touch', 'expired'), turnOf(kana));
});

test("M7: the scene's end stops `rounds` and `scene`, but not a power with no duration", () => {
  const after = given(cast('phase'), cast('enhance-ability'), cast('ward'))
    .when(END_SCENE)
    .gives('SceneEnded', ended('Phase', 'scene'), ended('Enhance Ability', 'scene'));
  expect(after.holding()).toEqual(['ward']);
});

test('N4: a fresh save frees one target, against the Difficulty that the power was cast with', () => {
  const scene = given(cast('cloud-minds', on(bosun, cook)), edit(kana, { powerRanks: 1 }));
  const resist = (characterId: string, save: number) =>
    scene.when({ type: 'ResistPower', characterId, effectId: scene.effectId('cloud-minds'), dice: { save } });
  resist(bosun, 16).gives(failed('save', 16, 17));
  resist(bosun, 17).gives(made('save', 17, 17), { type: 'TargetsFreed', cause: 'resisted', ...on(bosun) });
  resist(goran, 20).isRefused(/not up/, 'not-found');
});

test('N4: the GM calls for one save from several at once', () => {
  given()
    .when({ type: 'CallForCheck', characterIds: [kana, rex], check: 'will', difficulty: 9 })
    .gives(failed('save', 3, 9), made('save', 9, 9));
  given().when({ type: 'RollCheck', characterId: kana, check: 'will', modifier: 4 }).gives(rolled('save', 7));
});

test('M5: a preview names the powers that an action leaves no action for', () => {
  const scene = given(cast('beast-link', on(rex)), fight(kana, rex));
  const link = [scene.effectId('beast-link')];
  expect(scene.preview(cast('sleep', { ...on(rex), time: 'full-round' })).lapsing).toBeUndefined();
  expect(scene.preview(cast('combat-sense', { time: 'full-round' })).lapsing).toEqual(link);
  expect(scene.preview(attack(kana, rex)).lapsing).toBeUndefined();
  expect(scene.given(cast('combat-sense')).preview(attack(kana, rex)).lapsing).toEqual(link);
});
