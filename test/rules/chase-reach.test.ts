import { expect, test } from 'vitest';
import { BANDS, type Band } from '../../shared/game/model/terms.ts';
import { bosun, kana } from './company.ts';
import { attack, cast, edit, on } from './moves.ts';
import { given, type Move } from './scene.ts';

const TRAITS = ['swarm-attack', 'bellow', 'paralyzing-gaze', 'fearful-cry'];

/** Kana, whose turn it is, chases the bosun. */
const chaseAt = (range: Band) =>
  given(
    edit(kana, { traits: TRAITS.map((trait) => ({ trait })), skills: { medicine: 1 } }),
    { type: 'ApplyCondition', characterId: bosun, condition: 'stunned' },
    { type: 'ApplyCondition', characterId: bosun, condition: 'helpless' },
    {
      type: 'StartChase',
      characterIds: [kana],
      ...on(bosun),
      range,
      terrain: 'open',
      dice: { [`initiative:${kana}`]: 20, [`obstacle:${kana}`]: 20 },
    },
  );
const use = (trait: string): Move => ({ type: 'UseTrait', characterId: kana, trait, ...on(bosun) });

test.each<[string, Band, Move]>([
  ['a swarm', 'point-blank', use('swarm-attack')],
  ['a 40 ft cone', 'short', use('bellow')],
  ['a 60 ft gaze', 'medium', use('paralyzing-gaze')],
  ['a cry', 'long', use('fearful-cry')],
  ['a widened blast', 'long', cast('elemental-blast', { widen: true, ...on(bosun) })],
  ['first aid', 'point-blank', { type: 'FirstAid', characterId: kana, targetId: bosun }],
  ['a feint', 'long', { type: 'Feint', characterId: kana, targetId: bosun, skill: 'bluff' }],
])('R1: %s reaches %s range, and no further', (_what, band, move) => {
  const next = BANDS[BANDS.indexOf(band) + 1] ?? band;
  chaseAt(band).when(move).accepted();
  chaseAt(next)
    .when(move)
    .isRefused(new RegExp(`^Bosun is at ${next} range`));
});

test('R3: a special attack drops back a band, as any attack does, unless it takes no action', () => {
  const behind = (move: Move) =>
    chaseAt('point-blank')
      .given(move)
      .view.turn?.chase?.runners.find(({ characterId }) => characterId === kana)?.behind;
  expect([attack(kana, bosun), use('bellow'), use('paralyzing-gaze')].map(behind)).toEqual([1, 1, 0]);
});
