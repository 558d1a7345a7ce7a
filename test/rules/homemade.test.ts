import { describe, expect, test } from 'vitest';
import type { Progress } from '../../shared/game/model/sheet.ts';
import { kana, knows } from './company.ts';
import { cast, edit, type Options } from './moves.ts';
import { given, PLAYER, SPECTATOR, type Move, type Scene } from './scene.ts';

const define = (name: string, options?: Options<'DefinePower'>): Move => ({
  type: 'DefinePower',
  name,
  text: `About ${name}.`,
  ...options,
});

const namesById = (scene: Scene) => Object.fromEntries(scene.view.homemade.map(({ id, name }) => [id, name]));

const inUse = given(
  define('Fire Bolt', { upkeep: 'maintenance' }),
  edit(kana, { powers: knows('fire-bolt') }),
  cast('fire-bolt'),
);

describe('a home-made power', () => {
  test('is redefined by the very same name', () => {
    expect(inUse.given(define('Fire Bolt', { text: 'Hotter.' })).view.homemade).toMatchObject([
      { text: 'Hotter.' },
    ]);
  });

  test.each(['Fire Bolt+', 'fire-bolt'])('is not replaced by %s, which gets an id of its own', (name) => {
    const scene = inUse.given(define(name), define(name, { text: 'Again.' }));
    expect(namesById(scene)).toEqual({ 'fire-bolt': 'Fire Bolt', 'fire-bolt-2': name });
    expect(scene.given(edit(kana, { powers: knows('fire-bolt-2') })).feed()?.text).toContain(
      `powers gain ${name};`,
    );
  });

  test.each(['fire  bolt', 'Ｆｉｒｅ Bolt', 'Fire Bo\u200blt'])(
    'cannot be told from "%s", which is refused',
    (name) => {
      inUse
        .when(define(name))
        .isRefused('There is a power called Fire Bolt already. Give this one another name.');
    },
  );

  test('is renamed by its id, on every sheet and wherever it is up', () => {
    const scene = inUse.given(define('Flame Dart', { power: 'fire-bolt' }));
    expect(namesById(scene)).toEqual({ 'fire-bolt': 'Flame Dart' });
    expect(Object.values(scene.view.effects)).toMatchObject([{ powerName: 'Flame Dart' }]);
    expect(scene.given(cast('fire-bolt')).feed()?.text).toContain('Kana casts Flame Dart');
    scene
      .given(define('Ember'))
      .when(define('Ember', { power: 'fire-bolt' }))
      .isRefused(/called Ember already/);
    scene.when(define('Nap', { power: 'sleep' })).isRefused(/not a home-made power's id/, 'invalid');
  });

  test('is removed from every sheet, and ends', () => {
    const scene = inUse
      .when({ type: 'RemovePower', power: 'fire-bolt' })
      .gives('EffectEnded', 'SheetChanged', 'PowerRemoved');
    expect([scene.view.homemade, scene.card().sheet.powers, scene.holding()]).toEqual([[], [], []]);
    scene.when({ type: 'RemovePower', power: 'fire-bolt' }).isRefused(/no such home-made/, 'not-found');
  });

  test('stays while another needs it', () => {
    inUse
      .given(define('Inferno', { needs: { anyOf: ['fire-bolt'] } }))
      .when({ type: 'RemovePower', power: 'fire-bolt' })
      .isRefused('Fire Bolt is a prerequisite of Inferno. Change that first.');
  });
});

describe('a power that comes in a file', () => {
  const homemade: Progress['homemade'] = [
    { id: 'b', name: 'Inferno', text: 'Big.', time: 'standard', needs: { anyOf: ['a'] } },
    { id: 'a', name: 'Fire Bolt', text: 'Theirs.', time: 'move' },
  ];
  const powers = [{ power: 'ward' }, { power: 'b', bonusRanks: 2 }, { power: 'a' }];
  const load: Move = {
    type: 'UpdateCharacter',
    characterId: kana,
    sheet: { powers },
    progress: { homemade },
    by: PLAYER,
  };
  const accept = (...ids: string[]): Move => ({ type: 'AcceptPowers', characterId: kana, powers: ids });

  test('waits for the GM, and cannot be cast meanwhile', () => {
    const scene = given(load);
    expect(scene.card().sheet.powers).toEqual(knows('ward'));
    expect(scene.feed(SPECTATOR)?.text).toContain('Kana brings Inferno and Fire Bolt, for the GM to accept.');
    scene.when(cast('a')).isRefused(/no power called A/, 'invalid');
    scene
      .when({ type: 'AcceptPowers', characterId: kana, powers: ['a'], by: PLAYER })
      .isRefused('Only the GM can do that.', 'forbidden');
  });

  test("once accepted is the table's, with its ranks and prerequisites, and replaces no namesake", () => {
    const scene = inUse.given(load, accept('a', 'b'));
    expect(namesById(scene)).toEqual({
      'fire-bolt': 'Fire Bolt',
      'fire-bolt-2': 'Fire Bolt 2',
      inferno: 'Inferno',
    });
    expect(scene.view.homemade.at(-1)?.needs).toEqual({ anyOf: ['fire-bolt-2'] });
    expect(scene.card().sheet.powers).toEqual([
      ...knows('ward', 'fire-bolt-2'),
      { power: 'inferno', bonusRanks: 2 },
    ]);
    scene.when(accept('a')).isRefused(/no longer waiting/, 'stale');
  });

  test('is not offered again if the hero knows it here, though the GM has changed it since', () => {
    const older = { homemade: inUse.view.homemade };
    const renamed = inUse.given(define('Flame Dart', { power: 'fire-bolt' }));
    const scene = renamed.given({
      type: 'UpdateCharacter',
      characterId: kana,
      sheet: { powers: knows('fire-bolt', 'ward') },
      progress: older,
    });
    expect([scene.card().sheet.powers, scene.card().offers]).toEqual([knows('fire-bolt', 'ward'), []]);
  });

  test('can be declined', () => {
    const scene = given(load, accept('a'));
    expect(scene.feed(SPECTATOR)?.text).toContain("The GM declines Kana's Inferno.");
    expect([namesById(scene), scene.card().offers]).toEqual([{ 'fire-bolt': 'Fire Bolt' }, []]);
  });

  test('needs no accepting if the table has the very same', () => {
    const scene = given(define('Fire Bolt', { text: 'Theirs.', time: 'move' }), load);
    expect(scene.card().sheet.powers).toEqual(knows('ward', 'fire-bolt'));
    expect(scene.card().offers.map(({ power }) => power.name)).toEqual(['Inferno']);
  });
});
