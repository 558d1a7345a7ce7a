// What any topic can have of its own. `chases.test.ts` and `encounters.test.ts` play two that do.
import { describe, expect, test } from 'vitest';
import { viewTable } from '../../shared/engine/views/table.ts';
import { playOf } from '../../shared/game/decide.ts';
import { RULES } from '../../shared/game/index.ts';
import type { Character } from '../../shared/game/model/character.ts';
import { characterOf, type Game } from '../../shared/game/model/game.ts';
import { ownKey } from '../../shared/game/model/terms.ts';
import { plus } from '../../shared/game/model/traits.ts';
import { giveCondition } from '../../shared/game/rules/steps/give-condition.ts';
import { bonusPartsOf } from '../../shared/game/rules/totals/basis.ts';
import { conditionName } from '../../shared/game/rules/wording/condition-wording.ts';
import { chaseState } from '../../shared/game/topics/chases/state.ts';
import { MOST_ENCOUNTERS } from '../../shared/game/topics/encounters/state.ts';
import { gameEvent, STATES } from '../../shared/game/topics/index.ts';
import { required } from '../../shared/required.ts';
import { bosun, goran, kana } from './company.ts';
import { END_SCENE, fight, on } from './moves.ts';
import { given, SPECTATOR } from './scene.ts';

const chasing = given({
  type: 'StartChase',
  characterIds: [goran, kana],
  ...on(bosun),
  range: 'medium',
  terrain: 'open',
});
const AMBUSH = { name: 'Ambush', members: [{ sheet: { name: 'Thug', levels: {} }, count: 1 }] };

describe('a state', () => {
  test('has a name that no other state, and no other field of the view, has', () => {
    const { table } = given(fight(kana));
    const names = STATES.map(({ name }) => name);
    expect(new Set(names).size).toBe(names.length);
    const view: object & { turn: object | null } = viewTable(RULES, table, SPECTATOR);
    for (const { name, within, initial, view: viewOf } of STATES) {
      const viewpoint = { isGm: false, sight: () => 'hidden' as const, isHidden: () => true, name: String };
      expect(Object.entries((within ? view.turn : view) ?? {})).toContainEqual([
        name,
        viewOf(initial, viewpoint),
      ]);
    }
  });

  test('G7: is shown to each audience as its topic says', () => {
    const scene = given({ type: 'PrepareEncounter', ...AMBUSH });
    expect(scene.view.encounters).toMatchObject([{ name: 'Ambush' }]);
    expect(viewTable(RULES, scene.table, SPECTATOR).encounters).toEqual([]);
  });

  test('follows other topics’ events', () => {
    const placesIn = ({ table }: typeof chasing) => Object.keys(chaseState.of(table.game)?.places ?? {});
    expect(placesIn(chasing)).toEqual([bosun, goran, kana]);
    expect(placesIn(chasing.given({ type: 'RemoveCharacter', characterId: kana }))).toEqual([bosun, goran]);
    expect(chaseState.of(chasing.given(END_SCENE).table.game)).toBeNull();
  });

  test('is checked for soundness, and says which of its lists grow', () => {
    const { game } = chasing.table;
    const encounters = Array.from({ length: MOST_ENCOUNTERS + 1 }, () => ({ id: 'n1', ...AMBUSH }));
    expect(RULES.flawIn({ ...game, topics: { ...game.topics, encounters } })).toBe(
      'there are too many encounters',
    );
    expect(RULES.cost.growingIn(game)).toContain(chaseState.of(game)?.places);
  });
});

describe('a game that is checked against a sound one', () => {
  const { game } = given().table;
  const changed = (from: Game, id: string, fields: Partial<Character>): Game => ({
    ...from,
    characters: { ...from.characters, [id]: { ...characterOf(from, id), ...fields } },
  });

  test('has the flaw of a character who changed', () => {
    expect(RULES.flawIn(changed(game, goran, { ki: -1 }), game)).toMatch(/below zero/);
  });

  test.for([kana, bosun])('has the flaw of one who did not, but names %s, who has gone', (leaderId) => {
    const sound = changed(game, goran, { leaderId });
    const { [leaderId]: gone, ...characters } = sound.characters;
    const replaced = { ...characters, c999: { ...required(gone, 'leader'), id: 'c999' } };
    expect(RULES.flawIn(sound, game)).toBeUndefined();
    for (const left of [characters, replaced])
      expect(RULES.flawIn({ ...sound, characters: left }, sound)).toMatch(/not there/);
  });
});

test('a condition of a topic’s own needs no row: it is named by its key, and does what it carries', () => {
  const play = playOf(given().table.game, { seq: 99, seed: 'any' });
  giveCondition(play, kana, { key: ownKey('sea-legs'), modifiers: [plus(2, 'reflex')], ends: 'scene' });
  const character = play.character(kana);
  expect(character.conditions.map(conditionName)).toEqual(['Sea Legs']);
  expect(bonusPartsOf(character, 'reflex')).toContainEqual(['sea-legs', 2]);
  expect(play.events.map((event) => gameEvent.parse(event).type)).toEqual(['ConditionBegan']);
});
