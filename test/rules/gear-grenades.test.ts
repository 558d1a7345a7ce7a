import { describe, expect, test } from 'vitest';
import { GRENADES } from '../../shared/game/content/gear/gear-list.ts';
import { GRENADE_RULES } from '../../shared/game/content/gear/grenade-rules.ts';
import { viewTable } from '../../shared/engine/views/table.ts';
import { RULES } from '../../shared/game/index.ts';
import { bosun, cook, goran, kana } from './company.ts';
import { act, afflict, conditionsOf } from './heroes.ts';
import { attack, edit, endTurn, fight, on, type Options } from './moves.ts';
import { at, mapped, move } from './on-map.ts';
import { given, PLAYER, SPECTATOR } from './scene.ts';

const KIT = {
  feats: ['ninja-weapon-training'],
  gear: ['2 smoke bombs', 'Flash-bang', 'Poison smoke grenade', 'Caltrops'],
};
const ninja = edit(goran, KIT);
const lob = (grenade: string, options: Options<'ThrowGrenade'>) =>
  act('ThrowGrenade', { grenade, ...options });
const saving = (id: string, save: number | number[]) => ({ dice: { [`save:${id}`]: save } });
const onDeck = () => mapped({ [goran]: 10, [bosun]: 40, [cook]: 70 }, ninja, fight(goran, bosun));

describe('Q2: a grenade', () => {
  test('has rules, if it is in the shop', () => {
    expect(Object.keys(GRENADE_RULES)).toEqual(GRENADES.map(({ id }) => id));
  });

  test('is used up, and needs training and a short throw', () => {
    const smoke = lob('smoke-grenade', on(goran));
    expect(given(ninja, smoke).card(goran).sheet.gear?.[0]).toBe('smoke bombs');
    given(ninja, smoke, smoke).when(smoke).isRefused('Goran carries no smoke grenade.');
    given(edit(goran, { gear: KIT.gear }))
      .when(smoke)
      .isRefused(/Ninja Weapon Training/);
    onDeck()
      .when(lob('flash-bang', { at: at(70) }))
      .isRefused('That spot is 60 ft away, and that reaches only 50 ft.');
    given(ninja)
      .when(lob('rope', on(goran)))
      .isRefused(/^Choose smoke-grenade, /, 'invalid');
  });

  test('catches friend and foe, unless the GM says', () => {
    mapped({ [kana]: 10 }, edit(kana, KIT))
      .when(lob('flash-bang', { characterId: kana, at: at(10), except: [kana], by: PLAYER }))
      .isRefused(/^An area catches friend and foe/, 'forbidden');
  });

  test('a flash-bang calls for two saves, and then for Fortitude each round, at +1 for each', () => {
    const thrown = onDeck().given(lob('flash-bang', { at: at(40), ...saving(bosun, [14, 13]) }));
    expect([conditionsOf(thrown, bosun), conditionsOf(thrown, cook)]).toEqual([
      expect.arrayContaining(['blinded']),
      [],
    ]);
    expect(conditionsOf(thrown, bosun)).not.toContain('deafened');
    expect(thrown.feed()?.headline).toBe("Goran's flash-bang leaves Bosun blinded.");
    const later = (die: number) =>
      conditionsOf(thrown.given(endTurn(goran), endTurn(bosun), endTurn(goran, saving(bosun, die))), bosun);
    expect([later(12), later(13)]).toEqual([['blinded'], []]);
    expect(conditionsOf(thrown.given({ type: 'EndCombat' }), bosun)).toEqual([]);
  });

  test('smoke hides whoever is in it, as they come and go, for two rounds', () => {
    const thrown = onDeck().given(lob('smoke-grenade', { at: at(20) }));
    const isHidden = (scene: typeof thrown, id: string) => conditionsOf(scene, id).includes('smoke-screen');
    expect([isHidden(thrown, goran), isHidden(thrown, bosun)]).toEqual([true, false]);
    expect(isHidden(thrown.given(move(goran, at(0))), goran)).toBe(false);
    const entered = thrown.given(endTurn(goran), move(bosun, at(15)));
    expect(entered.difficulties(attack(bosun, goran)).concealment).toBe(11);
    const nearlyOver = entered.given(endTurn(bosun), endTurn(goran));
    expect([isHidden(nearlyOver, bosun), nearlyOver.view.clouds.length]).toEqual([true, 1]);
    for (const end of [
      endTurn(bosun),
      { type: 'RemoveMap' },
      { type: 'RemoveCharacter', characterId: goran },
    ] as const) {
      const over = nearlyOver.given(end);
      expect([isHidden(over, bosun), over.view.clouds]).toEqual([false, []]);
    }
  });

  test('poison smoke calls for its save once a round, from whoever is still in it', () => {
    const thrown = onDeck().given(
      lob('poison-smoke-grenade', { at: at(40), ...saving(bosun, 13) }),
      endTurn(goran),
    );
    expect(conditionsOf(thrown, bosun)).toEqual([]);
    expect(conditionsOf(thrown.given(endTurn(bosun), endTurn(goran)), bosun)).toEqual(['nauseated']);
    const fled = thrown.given(move(bosun, at(60)), endTurn(bosun), endTurn(goran));
    expect(conditionsOf(fled, bosun)).toEqual([]);
  });

  test('caltrops lame whoever stops on them and is marked', () => {
    const strewn = onDeck().given(lob('caltrops', { at: at(20) }), endTurn(goran));
    const tread = (toughness: number) =>
      conditionsOf(strewn.given(move(bosun, at(20), { dice: { [`toughness:${bosun}`]: toughness } })), bosun);
    expect([tread(14), tread(15)]).toEqual([['lamed'], []]);
  });

  test('a blindness from another cause outlasts the flash-bang’s', () => {
    const dark = onDeck().given(afflict(bosun, 'blinded'), lob('flash-bang', { at: at(40) }));
    const later = dark.given(endTurn(goran), endTurn(bosun), endTurn(goran, saving(bosun, [20, 20])));
    expect(conditionsOf(later, bosun)).toEqual(['blinded']);
  });

  test('a bystander saves again too, as each round starts', () => {
    const thrown = onDeck().given(
      lob('flash-bang', { at: at(60), ...saving(cook, [14, 13]) }),
      endTurn(goran),
    );
    const later = (die: number) => conditionsOf(thrown.given(endTurn(bosun, saving(cook, die))), cook);
    expect([later(12), later(13)]).toEqual([['blinded'], []]);
  });

  test('the GM can clear a cloud early, once', () => {
    const thrown = onDeck().given(lob('smoke-grenade', { at: at(40) }));
    expect(thrown.feed()?.text).toBe('Goran throws a smoke grenade. Bosun is hard to see.');
    const clear = { type: 'ClearCloud', cloudId: thrown.view.clouds[0]?.id ?? '' } as const;
    const cleared = thrown.given(clear);
    expect([cleared.view.clouds, cleared.feed()?.headline]).toEqual([[], 'The GM clears away the smoke.']);
    expect(conditionsOf(cleared, bosun)).not.toContain('smoke-screen');
    cleared.when(clear).isRefused('That has cleared already.', 'not-found');
  });

  test('G7: players see no cloud of a hidden thrower’s', () => {
    const scene = mapped(
      {},
      { type: 'CreateCharacter', sheet: { name: 'Spy', kind: 'npc', levels: {}, ...KIT } },
    );
    const thrown = scene.given(lob('caltrops', { characterId: scene.made[0], at: at(20) }));
    expect([thrown.view.clouds.length, viewTable(RULES, thrown.table, SPECTATOR).clouds]).toEqual([1, []]);
  });
});
