import { expect, test } from 'vitest';
import { isRefusal } from '../../shared/engine/messages/refusal.ts';
import { NO_MENDS } from '../../shared/engine/model/mends.ts';
import type { TableView } from '../../shared/game/protocol.ts';
import type { RollsPreview } from '../../shared/game/view/types.ts';
import { sameJson } from '../../shared/json.ts';
import { GM, Session, SPECTATOR } from '../history/session.ts';
import { Chance } from '../support/chance.ts';
import { expectSame } from '../support/expect-same.ts';
import { pictureId } from '../support/game-table.ts';
import { answerTo, Follower, previewAt, readAll, replayAt, showsPicture } from '../support/viewers.ts';
import { stampOf } from './night.ts';
import { NOTE, NPC, playWithSecrets, SECRET_ROLL, SECRET_WORDS, WHISPER } from './secret-play.ts';
import { forTrials, type Trial } from './trials.ts';

const portrait = pictureId(7);

const foundIn = (read: Record<string, unknown>, word: string) =>
  Object.entries(read).flatMap(([route, found]) =>
    route.includes(`q=${word}`)
      ? Object.values(found as Record<string, unknown[] | undefined>).flatMap((list) => list ?? [])
      : [],
  );

test('G7: what is planted in hidden NPCs, their portraits, notes, whispers and secret rolls reaches no one else, by any way', async () => {
  const met = new Map<string, boolean>();
  async function property(trial: Trial) {
    const session = new Session(trial.seed);
    const [confidant, outsider] = [await session.seat('Ana'), await session.seat('Bo')];
    const [gm, ana, bo, spectator] = [
      await Follower.join(session, GM),
      await Follower.join(session, confidant),
      await Follower.join(session, outsider),
      await Follower.join(session, SPECTATOR),
    ];
    /** All that the outsider and the spectator get, besides their frames. */
    const answers: object[] = [];
    const live = new Map<number, TableView>();
    let replays = 0;

    const { lurkers, summoned } = await playWithSecrets(trial, {
      ...{ gm, confidant, outsider, portrait },
      async send(sender, { command, ...extras }, stamp) {
        const step = await session.attempt(command, { ...extras, sender, stamp: stampOf(trial.seed, stamp) });
        if (!isRefusal(step)) live.set(step.entry.seq, spectator.view);
        else if (sender === outsider) answers.push(answerTo(session, step, sender));
      },
      preview: async (sender, move) => void answers.push(await previewAt(session, sender, move)),
      async afterEach(chance) {
        // A replay shows what was shown then, unless a mistake in it has been mended since.
        if (chance.percent(5) && sameJson({ ...session.table.mends, titles: {} }, NO_MENDS)) {
          const at = chance.int(4, session.table.seq);
          expectSame(await replayAt(session, outsider, at), live.get(at), `at ${at}`);
          replays++;
        }
        // So that pages are kept, and must then be mended by corrections.
        if (chance.percent(2))
          answers.push(await readAll(session, chance.percent(50) ? outsider : SPECTATOR, { words: ['e'] }));
      },
    });

    const chance = new Chance(trial.seed);
    const moments = Array.from({ length: 10 }, () => chance.int(4, session.table.seq));
    const gmRead = await readAll(session, GM, { words: SECRET_WORDS });
    for (const viewer of [outsider, SPECTATOR]) {
      const read = await readAll(session, viewer, { moments, words: ['e', ...SECRET_WORDS] });
      answers.push(Object.values(read));
      // A search for a secret is answered as one for nothing.
      for (const word of SECRET_WORDS) expect(foundIn(read, word), word).toEqual([]);
    }
    for (const at of moments)
      expect(await showsPicture(session, portrait, at, outsider), `at ${at}`).toBe(false);

    const markers = [NPC, WHISPER, NOTE, portrait, `(?<!\\d)${SECRET_ROLL}(?!\\d)`];
    const leaked = JSON.stringify([bo.frames, spectator.frames, answers]);
    for (const marker of [...markers, ...[...lurkers].map((id) => `"${id}"|/${id}\\b`)]) {
      const at = leaked.search(new RegExp(marker));
      expect(at < 0 ? '' : leaked.slice(Math.max(0, at - 200), at + 50)).toBe('');
    }
    // A summoned NPC is the player's to run, and its numbers are still the GM's.
    const planned = answers.flatMap((answer) => (answer as Partial<RollsPreview>).rolls ?? []);
    const ofSummoned = planned.filter(({ roller }) => summoned.has(roller));
    expect(ofSummoned.filter(({ bonus }) => bonus !== undefined)).toEqual([]);
    const heardBy = ({ frames }: Follower) => JSON.stringify(frames);
    expect(heardBy(ana)).not.toContain(NPC);

    const cases = {
      ...Object.fromEntries(SECRET_WORDS.map((word) => [word, foundIn(gmRead, word).length > 0])),
      'a whisper heard': heardBy(ana).includes(WHISPER),
      'a note for one seat': heardBy(ana).includes(NOTE),
      'a portrait': heardBy(gm).includes(portrait),
      'someone unseen': heardBy(spectator).includes('someone'),
      corrections: session.log.filter(({ revisions }) => revisions).length > 2,
      'a probe': leaked.includes('"not-found"'),
      'a summoned roller': ofSummoned.length > 0,
      'a replay': replays > 0,
    };
    for (const [name, isMet] of Object.entries(cases)) if (!met.get(name)) met.set(name, isMet);
  }
  await forTrials(1, 260, property, () => expect([...met].filter(([, isMet]) => !isMet)).toEqual([]));
});
