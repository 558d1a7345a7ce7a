import { freeze } from 'immer';
import { expect, test } from 'vitest';
import { isRefusal } from '../../shared/engine/messages/refusal.ts';
import { viewEntry } from '../../shared/engine/views/feed.ts';
import { viewTable } from '../../shared/engine/views/table.ts';
import { facesOf } from '../../shared/game/model/roll.ts';
import { decide, evolve } from '../../shared/game/decide.ts';
import { RULES } from '../../shared/game/index.ts';
import { forecast } from '../../shared/game/preview.ts';
import { flawIn } from '../../shared/game/soundness.ts';
import { COMMAND_SCHEMAS, EVENT_SCHEMAS, gameCommand } from '../../shared/game/topics/index.ts';
import { isWhole } from '../../shared/game/view/types.ts';
import { asStored, GM } from '../history/session.ts';
import { previewOf } from '../support/game-table.ts';
import { playNight } from './night.ts';
import { forTrials } from './trials.ts';

test('M2 M3 K2 K9: random legal play breaks no invariant, and meets every command', async () => {
  const commands = new Set<string>();
  const events = new Set<string>();
  await forTrials(9, 500, async (trial) => {
    await playNight({
      ...trial,

      corrections: 0,
      afterEach({ entry, table }) {
        commands.add(entry.command.type);
        for (const { type } of entry.events) events.add(type);
        expect(flawIn(table.game)).toBeUndefined();
        for (const character of Object.values(viewTable(RULES, table, GM).characters).filter(isWhole)) {
          if (!character.conscious) expect([character.maintained, character.casting]).toEqual([[], null]);
          expect(
            Math.min(character.ki.current, character.ki.tries, character.conviction.current),
          ).toBeGreaterThanOrEqual(0);
        }
        expect(viewEntry({ rules: RULES, now: table, viewer: GM }, { entry })?.text).toMatch(
          /^(?!.*(undefined|NaN|\[object|someone)).+$/,
        );
      },
    });
  });
  const unmet = (schemas: readonly { shape: { type: { value: string } } }[], met: Set<string>) =>
    schemas.map(({ shape }) => shape.type.value).filter((type) => !met.has(type));
  expect(unmet(COMMAND_SCHEMAS, commands)).toEqual([]);
  // These take several rare things at once, or a correction. The golden night has them all.
  const rare = [
    'Revived',
    'TurnsPutOff',
    'TurnsPassedOver',
    'StuntMade',
    'AuraTouched',
    'Reflected',
    'Deflected',
    'ClockCaughtUp',
  ];
  expect(unmet(EVENT_SCHEMAS, events).filter((type) => !rare.includes(type))).toEqual([]);
});

test('G5: folding the stored events gives the decided game, and mutates nothing', async () => {
  await forTrials(3, 300, async (trial) => {
    await playNight({
      ...trial,

      corrections: 0,
      afterEach({ entry, table }, before) {
        const frozen = freeze(asStored({ game: before.game, events: entry.events }), true);
        expect(asStored(frozen.events.reduce(evolve, frozen.game))).toEqual(asStored(table.game));
      },
    });
  });
});

test("a preview's odds are the share of all faces on which the roll succeeds", async () => {
  const compared = new Set<string>();
  await forTrials(2, 250, async (trial) => {
    await playNight({
      ...trial,

      corrections: 0,
      afterEach({ entry: { command: asked, force, seq } }, before) {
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
            const decision = decide(before.game, command, { seq, seed: 'odds', hand, force });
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
      },
    });
  });
  expect([...compared]).toEqual(
    expect.arrayContaining(['resilience', 'check', 'save', 'attack', 'percentile', 'concentration']),
  );
});

test('each planned roll is thrown with the numbers that its preview showed', async () => {
  const compared = new Set<string>();
  await forTrials(4, 400, async (trial) => {
    await playNight({
      ...trial,

      corrections: 0,
      afterEach({ entry }, before) {
        const { data: command } = gameCommand.safeParse(entry.command);
        if (!command) return;
        const planned = forecast(before.game, command, { seq: entry.seq, seed: 'other', force: entry.force });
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
          expect(asStored(thrown.splice(index, 1)[0]), label).toMatchObject(asStored(roll));
          compared.add(command.type);
        }
        // An immunity is a secret defence too, so the preview shows the roll that it saves.
        if (
          !entry.events.some(({ type }) =>
            ['DieRolled', 'CastBegun', 'CheckAsked', 'Unaffected'].includes(type),
          )
        )
          expect(planned.rolls).toEqual([]);
      },
    });
  });
  expect([...compared].sort()).toEqual(
    expect.arrayContaining(['Aid', 'Attack', 'CastPower', 'FinishCasting', 'MaintainPower', 'UseTechnique']),
  );
});
