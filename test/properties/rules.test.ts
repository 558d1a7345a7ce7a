import { freeze } from 'immer';
import { afterAll, expect, test } from 'vitest';
import { isRefusal } from '../../shared/engine/messages/refusal.ts';
import { hiddenAt } from '../../shared/engine/table/sight.ts';
import { facesOf } from '../../shared/game/model/roll.ts';
import { decide, evolve } from '../../shared/game/decide.ts';
import { RULES } from '../../shared/game/index.ts';
import { forecast } from '../../shared/game/preview.ts';
import { COMMAND_SCHEMAS, EVENT_SCHEMAS, gameCommand } from '../../shared/game/topics/index.ts';
import { asStored, GM } from '../history/session.ts';
import { expectSame } from '../support/expect-same.ts';
import { previewOf, type GameTable } from '../support/game-table.ts';
import { playNight, type GameStep } from './night.ts';
import { expectSound } from './sound.ts';
import { forTrials, type Trial } from './trials.ts';

type Check = (step: GameStep, before: GameTable) => void;

const nights = new Map<string, Parameters<Check>[]>();

/** These properties only look on, so they share their nights. */
const atEachStep = (check: Check) => async (trial: Trial) => {
  const key = JSON.stringify(trial);
  const played = nights.get(key);
  for (const step of played ?? []) check(...step);
  if (played) return;
  const steps: Parameters<Check>[] = [];
  await playNight({
    ...trial,
    corrections: 0,
    afterEach(step, before) {
      steps.push([step, before]);
      check(step, before);
    },
  });
  nights.set(key, steps);
};
afterAll(() => nights.clear());

const MOVES = 400;

test('M2 M3 K2 K9: random legal play breaks no invariant, and meets most commands and events', async () => {
  const met = new Set<string>();
  const property = atEachStep(({ entry, table }) => {
    for (const { type } of [entry.command, ...entry.events]) met.add(type);
    expectSound(table, entry);
  });
  await forTrials(4, MOVES, property, () => {
    const types = [...COMMAND_SCHEMAS, ...EVENT_SCHEMAS].map(({ shape }) => shape.type.value);
    const unmet = types.filter((type) => !met.has(type));
    const advice = `Add a move to test/support/random-deeds.ts for some of ${unmet.join(', ')}.`;
    expect(unmet.length / types.length, advice).toBeLessThan(0.1);
  });
});

test('G5: folding the stored events gives the decided game, and mutates nothing', () =>
  forTrials(
    2,
    MOVES,
    atEachStep(({ entry, table }, before) => {
      const frozen = freeze(asStored({ game: before.game, events: entry.events }), true);
      expectSame(frozen.events.reduce(evolve, frozen.game), table.game);
    }),
  ));

test("a preview's odds are the share of all faces on which the roll succeeds", async () => {
  const compared = new Set<string>();
  const property = atEachStep(({ entry: { command: asked, force, seq } }, before) => {
    const { data: command } = gameCommand.safeParse(asked);
    if (!command || !('characterId' in command)) return;
    const previewed = previewOf(before, GM, { command, force });
    if (isRefusal(previewed)) throw new Error(`an accepted ${command.type} was refused a preview`);
    // The first roll of each name: an attack's die for a second target is another die.
    for (const { name, target, odds, roller, difficulty } of previewed.rolls.filter(
      (roll, at, all) => all.findIndex((each) => each.name === roll.name) === at,
    )) {
      // An opposed check's odds are over two dice, and have a test of their own.
      if (difficulty === undefined) continue;
      const { low, count } = facesOf(name);
      const outcomes = Array.from({ length: count }, (_, face) => {
        const hand = { [`resilience:${command.characterId}`]: 20, [`${name}:${roller}`]: low + face };
        const decision = decide(before.game, command, {
          seq,
          seed: 'odds',
          hand,
          force,
          isHidden: hiddenAt(RULES, before),
        });
        const events = isRefusal(decision) ? [] : decision.events;
        const tired = name !== 'resilience' && events.some(({ type }) => type === 'FatigueTaken');
        // A ward is a secret defence, which no preview shows.
        const rolled = events
          .filter((event) => event.type === 'DieRolled')
          .filter(({ purpose }) => purpose !== 'beat-the-ward');
        return tired
          ? undefined
          : rolled.find(
              (roll) => roll.name === name && roll.targetId === target && roll.characterId === roller,
            );
      });
      // A cast in progress rolls later, and a missed check calls for no save.
      if (typeof odds !== 'number' || outcomes.includes(undefined)) continue;
      expect(outcomes.filter((roll) => roll?.success).length / count).toBe(odds);
      compared.add(name);
    }
  });
  await forTrials(1, MOVES, property, () =>
    expect([...compared]).toEqual(
      expect.arrayContaining(['resilience', 'check', 'save', 'attack', 'percentile', 'concentration']),
    ),
  );
});

test('each planned roll is thrown with the numbers that its preview showed', async () => {
  const compared = new Set<string>();
  const property = atEachStep(({ entry }, before) => {
    const { data: command } = gameCommand.safeParse(entry.command);
    if (!command) return;
    const planned = forecast(before.game, command, {
      seq: entry.seq,
      seed: 'other',
      force: entry.force,
      isHidden: hiddenAt(RULES, before),
    });
    if (isRefusal(planned)) throw new Error(`an accepted ${command.type} was refused a preview`);
    const thrown = entry.events.filter((event) => event.type === 'DieRolled');

    for (const { label, usesUp, isSure, reach, opponent, against, ...rest } of planned.rolls) {
      // An opposed check's Difficulty is a die that the preview has not seen.
      const roll = opponent ? rest : { ...rest, against };
      const index = thrown.findIndex((each) =>
        (['characterId', 'name', 'kind', 'purpose', 'targetId'] as const).every(
          (field) => each[field] === roll[field],
        ),
      );
      // A roll that fails, or a cast that takes time, leaves the later ones unthrown.
      if (index < 0) continue;
      const [die] = thrown.splice(index, 1);
      // A grenade's first save may change the next, by a mark or by using up a bonus, and no preview knows that.
      const earlier = entry.events.slice(
        0,
        entry.events.findIndex((event) => event === die),
      );
      if (
        command.type === 'ThrowGrenade' &&
        earlier.some((event) => event.type === 'DieRolled' && event.characterId === roll.characterId)
      )
        continue;
      expect(asStored(die), label).toMatchObject(asStored(roll));
      compared.add(command.type);
    }
    // An immunity is a secret defence too, so the preview shows the roll that it saves.
    if (
      !entry.events.some(({ type }) => ['DieRolled', 'CastBegun', 'CheckAsked', 'Unaffected'].includes(type))
    )
      expect(planned.rolls).toEqual([]);
  });
  await forTrials(4, MOVES, property, () =>
    expect([...compared]).toEqual(
      expect.arrayContaining([
        'Aid',
        'Attack',
        'CastPower',
        'FinishCasting',
        'MaintainPower',
        'UseTechnique',
      ]),
    ),
  );
});
