// G7: the same game is played at two tables, which differ only in what is secret. No one but the GM can tell them apart.
import { expect, test } from 'vitest';
import type { Step } from '../../shared/engine/log/fold.ts';
import { isRefusal, type Refusal } from '../../shared/engine/messages/refusal.ts';
import type { Viewer } from '../../shared/engine/model/table.ts';
import { CREATURES } from '../../shared/game/content/creatures/creature-list.ts';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import type { TableView } from '../../shared/game/protocol.ts';
import type { GameCommand } from '../../shared/game/topics/index.ts';
import { asStored, GM, Session, SPECTATOR } from '../history/session.ts';
import { Chance } from '../support/chance.ts';
import { pictureId } from '../support/game-table.ts';
import { pointNear } from '../support/random-map.ts';
import { randomCorrection, randomMove, type Move } from '../support/random-play.ts';
import { randomSheet } from '../support/random-sheets.ts';
import { answerTo, newsOf, previewAt, readAll, viewOf } from '../support/viewers.ts';
import { anyMove, stampOf } from './night.ts';
import { forTrials } from './trials.ts';

const NINJA: Sheet = { name: 'Ninja', kind: 'npc', minion: true, levels: { warrior: 1 }, defense: 1 };
const SOUL_EATER = 'soul-eater';

/** Bytes, since even the order of a record's keys reaches the client. */
function expectSameBytes([one, other]: unknown[], what: unknown): void {
  if (JSON.stringify(one) === JSON.stringify(other)) return;
  expect(asStored(other), JSON.stringify(what)).toEqual(asStored(one));
  expect(JSON.stringify(other)).toBe(JSON.stringify(one));
}

const atEach = <Result>(tables: Session[], ask: (session: Session) => Promise<Result>) =>
  Promise.all(tables.map(ask));

/** What the GM does at one table alone: with NPCs, powers and notes that touch no one. */
function secretMove(chance: Chance, view: TableView, lurkers: string[], entries: number[]): Move {
  const characterId = chance.pick(lurkers);
  const near = pointNear(chance, view, chance.pick(Object.keys(view.characters)), 6);
  const command = chance.weighted<Move['command']>([
    [lurkers.length < 8 ? 3 : 0, { type: 'CreateCharacter', sheet: NINJA, count: chance.int(1, 3) }],
    [lurkers.length < 8 ? 1 : 0, { type: 'CreateCharacter', sheet: { ...NINJA, name: 'Pirate' }, count: 2 }],
    [1, { type: 'DefinePower', name: 'Soul Eater', text: 'Eats souls.', save: 'will', time: 'move' }],
    [1, { type: 'WriteNote', title: 'Plot', text: 'Sharks.' }],
    [2, { type: 'StarEntry', seq: entries.at(-1) ?? 99_999, starred: true }],
    [2, { type: chance.pick(['Undo', 'Redo']), seq: chance.pick(entries) ?? 1 }],
    [3, { type: 'ApplyCondition', characterId, condition: 'shaken', rounds: 1 }],
    [2, { type: 'DealDamage', characterId, damageBonus: 1, lethal: chance.percent(50) }],
    [
      1,
      {
        type: 'UpdateCharacter',
        characterId: characterId ?? '',
        sheet: { name: chance.pick(['Ninja', 'Spy']) },
      },
    ],
    [1, { type: 'RemoveCharacter', characterId }],
    [view.map ? 8 : 0, { type: 'PlaceToken', characterId: characterId ?? '', at: near }],
    [view.map ? 2 : 0, { type: 'PlaceTokens', tokens: [{ characterId: characterId ?? '' }] }],
    [view.map ? 3 : 0, { type: 'Move', characterId: characterId ?? '', to: near }],
  ]);
  return { command: characterId ? command : { type: 'CreateCharacter', sheet: NINJA, count: 2 } };
}

/** What another player writes, or is shown, at one table alone. Its titles are those that the open handout links to. */
function seatMove(
  chance: Chance,
  { notes }: TableView,
  other: Viewer & { seatId: string },
): [Viewer, Move['command']] {
  const { id: noteId = 'n1', rev: basedOn = 0 } =
    chance.pick(Object.values(notes).filter(({ title }) => title === 'Plot' || title === 'Clue')) ?? {};
  const words = { title: chance.pick(['Plot', 'Clue']), text: 'See [[Party page]].' };
  const picture = pictureId(3);
  return chance.weighted<[Viewer, Move['command']]>([
    [2, [other, { type: 'WriteNote', private: true, ...words }]],
    [2, [GM, { type: 'WriteNote', ...words, picture }]],
    [3, [chance.percent(50) ? GM : other, { type: 'WriteNote', noteId, basedOn, ...words }]],
    [4, [GM, { type: 'RevealNote', noteId, to: [other.seatId] }]],
    [1, [GM, { type: 'HideNote', noteId }]],
    [1, [chance.percent(50) ? GM : other, { type: 'RemoveNote', noteId, basedOn }]],
    [1, [GM, { type: 'Narrate', text: 'A face.', picture, to: other.seatId }]],
  ]);
}

/** What the GM does at both. */
async function openMove(chance: Chance, plain: Session): Promise<Move> {
  const view = viewOf(plain);
  const npcs = Object.values(view.characters).flatMap(({ id, kind }) => (kind === 'npc' ? id : []));
  const characterIds = [...new Set([chance.pick(view.hidden) ?? 'c1', ...chance.some(view.hidden, 2)])];
  const move = await chance.weighted<() => Move | Promise<Move>>([
    [70, () => anyMove(chance, view)],
    [8, async () => randomCorrection(chance, view, await plain.feed(GM, 30))],
    [
      npcs.length < 7 ? 6 : 0,
      () => ({ command: { type: 'CreateCharacter', sheet: NINJA, count: chance.int(1, 3) } }),
    ],
    [10, () => ({ command: { type: 'RevealCharacter', characterIds } })],
    [
      2,
      () => ({
        command: { type: 'UpdateCharacter', characterId: chance.pick(npcs) ?? 'c1', sheet: { name: 'Spy' } },
      }),
    ],
  ])();
  // A turn of someone hidden is plain to see, so they stay out of the fight.
  const meant = move.command.type === 'Amend' ? move.command.command : move.command;
  if (meant.type === 'StartCombat') meant.characterIds ??= Object.keys(view.characters);
  return move;
}

/** What a player tries, guessing at what they cannot see. */
function playerMove(chance: Chance, secret: Session, plain: Session, hero: string): Move {
  const lurker = chance.pick(viewOf(secret).hidden) ?? 'c1';
  const powers = [{ power: SOUL_EATER }];
  const sheet = { name: chance.pick(['Ninja', 'Spy']), levels: { adept: 1 }, powers };
  const targetId = chance.pick(Object.keys(viewOf(plain, SPECTATOR).characters)) ?? hero;
  const guess = chance.pick<GameCommand>([
    { type: 'CastPower', characterId: hero, power: SOUL_EATER },
    { type: 'CreateCharacter', sheet },
    { type: 'UpdateCharacter', characterId: hero, sheet: { powers } },
    { type: 'UpdateCharacter', characterId: hero, sheet: { name: sheet.name } },
    { type: 'GainLevel', characterId: hero, role: 'adept', sheet: { powers } },
    { type: 'Attack', characterId: hero, targetId: lurker, lethal: true },
    { type: 'Attack', characterId: hero, targetId, lethal: false, modifiers: { attack: 20 } },
  ]);
  if (viewOf(plain).map && chance.percent(25))
    return { command: { type: 'Move', characterId: hero, to: pointNear(chance, viewOf(plain), hero) } };
  return chance.percent(50) ? { command: guess } : randomMove(chance, viewOf(plain), [hero]);
}

test('G7: hidden NPCs, powers and notes that touch no one change no byte that a player or a spectator gets', async () => {
  const met = new Set<string>();
  await forTrials(
    3,
    220,
    async ({ seed, moves }) => {
      const tables = [new Session(seed), new Session(seed)];
      const [plain, secret] = tables as [Session, Session];
      const sheet = randomSheet(new Chance(seed), 'Kana', 'hero');
      const [player = SPECTATOR] = await atEach(tables, (session) => session.seat('Ana'));
      const [hero = ''] = await atEach(tables, (session) => session.create(sheet, player));
      const other = await plain.seat('Bo');
      await secret.seat('Bo');
      const secretEntries: number[] = [];
      let lastMove: number | undefined;

      const heard = (session: Session, result: Step | Refusal, sender: Viewer) =>
        isRefusal(result)
          ? sender !== GM && answerTo(session, result, sender)
          : [player, SPECTATOR].map((viewer) => [viewOf(session, viewer), newsOf(result, viewer)]);

      for (const number of moves) {
        const [chance, stamp] = [new Chance(`${seed} ${number}`), stampOf(seed, number)];
        if (chance.percent(28)) {
          const lurkers = viewOf(secret).hidden.filter((id) => secretEntries.includes(parseInt(id.slice(1))));
          const [sender, command] = chance.percent(30)
            ? seatMove(chance, viewOf(secret), other)
            : [GM, secretMove(chance, viewOf(plain), lurkers, secretEntries).command];
          const step = await secret.attempt(command, { sender, stamp });
          if (isRefusal(step)) continue;
          secretEntries.push(step.entry.seq);
          const padding = await plain.attempt({ type: 'WriteNote', title: 'Blank', text: '' }, { stamp });
          expectSameBytes([heard(plain, padding, GM), heard(secret, step, GM)], command);
          continue;
        }

        const sender = chance.percent(30) ? player : GM;
        const move: Move =
          sender === GM
            ? await openMove(chance, plain)
            : lastMove && chance.percent(50)
              ? { command: { type: 'Undo', seq: lastMove } }
              : playerMove(chance, secret, plain, hero);
        const { command, ...extras } = move;
        // A blow at one hidden minion does touch the rest of them.
        const meant = command.type === 'Amend' ? command.command : command;
        if (sender === GM && 'targetId' in meant && viewOf(plain).hidden.includes(meant.targetId ?? ''))
          continue;
        // So does a link with everyone in an area, through which their deaths are felt.
        if (meant.type === 'CastPower' && meant.at && meant.power.endsWith('-link')) continue;
        if (sender !== GM)
          expectSameBytes(
            await atEach(tables, (session) => previewAt(session, player, { command: move.command })),
            move,
          );
        // At the second table, there are more of them than are ever shown.
        const isCrowd = command.type === 'CreateCharacter' && command.sheet === NINJA;
        const results = [
          await plain.attempt(command, { ...extras, sender, stamp }),
          await secret.attempt(isCrowd ? { ...command, count: 4 } : command, { ...extras, sender, stamp }),
        ] as const;
        expectSameBytes([heard(plain, results[0], sender), heard(secret, results[1], sender)], move);
        if (sender !== GM && command.type === 'Undo') lastMove = undefined;
        if (isRefusal(results[1])) continue;
        for (const { type } of results[1].entry.events) met.add(type);
        const news = newsOf(results[1], SPECTATOR);
        if (news !== 'welcome' && news.some(({ blows, headline, text }) => blows && !text.includes(headline)))
          met.add("a blow's headline");
        if (sender !== GM && command.type === 'Move') lastMove = results[1].entry.seq;
        if (sender !== GM && command.type === 'Undo') met.add('a take-back');
      }
      await atEach(tables, async (session) => {
        const letter = { type: 'WriteNote', title: 'A letter', text: '[[Plot]] and [[Clue]]' } as const;
        const seq = await session.do(letter, { stamp: stampOf(seed, 'letter') });
        await session.do({ type: 'RevealNote', noteId: `n${seq}` }, { stamp: stampOf(seed, 'handed') });
      });
      const moments = [0.3, 0.6, 0.9].map((share) => Math.ceil(plain.table.seq * share));
      for (const viewer of [player, SPECTATOR])
        expectSameBytes(
          await atEach(tables, (session) => readAll(session, viewer, { moments, words: ['e'] })),
          viewer,
        );
    },
    () =>
      expect([...met]).toEqual(
        expect.arrayContaining([
          'SweptUp',
          'Renumbered',
          'SceneEnded',
          'RoundStarted',
          'Moved',
          'AreaPlaced',
          'a take-back',
          "a blow's headline",
        ]),
      ),
  );
});

test("G7: no preview or refusal tells a player what is on a revealed NPC's sheet", async () => {
  const previewed = new Set<string>();
  await forTrials(
    8,
    100,
    async ({ seed, moves }) => {
      const opening = new Chance(seed);
      const sheets = [randomSheet(opening, 'Stranger', 'npc'), opening.pick(CREATURES) ?? NINJA];
      const tables = [new Session(seed), new Session(seed)];
      const sheet = randomSheet(opening, 'Kana', 'hero');
      const [player = SPECTATOR] = await atEach(tables, (session) => session.seat('Ana'));
      const [hero = ''] = await atEach(tables, (session) => session.create(sheet, player));
      await atEach(tables, async (session) => {
        const own = sheets[tables.indexOf(session)] ?? NINJA;
        const characterId = await session.create({ ...own, kind: 'npc', name: 'Stranger' });
        await session.do({ type: 'RevealCharacter', characterId });
      });

      for (const number of moves) {
        const chance = new Chance(`${seed} ${number}`);
        const move = randomMove(chance, viewOf(tables[0] as Session, player), [hero]);
        if (move.command.type === 'Attack') move.command.take = chance.maybe(30, 10);
        const answers = await atEach(tables, (session) =>
          previewAt(session, player, { command: move.command }),
        );
        expectSameBytes(answers, move);
        if (answers[0] && 'rolls' in answers[0]) previewed.add(move.command.type);
        // A refusal costs nothing, so it would tell as much as a preview.
        const proposal = { sender: player, command: move.command, stamp: stampOf(seed, number) };
        const refusals = await atEach(tables, async (session) => {
          const step = await session.history.propose(session.table, proposal);
          return isRefusal(step) && answerTo(session, step, player);
        });
        expectSameBytes(refusals, move);
      }
    },
    () =>
      expect([...previewed]).toEqual(expect.arrayContaining(['Attack', 'CastPower', 'Maneuver', 'Feint'])),
  );
});
