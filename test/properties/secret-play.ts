// A night full of marked secrets, with a player who probes for them.
import type { Viewer } from '../../shared/engine/model/table.ts';
import type { Command, TableView } from '../../shared/game/protocol.ts';
import { required } from '../../shared/required.ts';
import { GM } from '../history/session.ts';
import { Chance } from '../support/chance.ts';
import { randomClaim, randomCorrection, randomMove, type Move } from '../support/random-play.ts';
import { randomSheet } from '../support/random-sheets.ts';
import type { Follower } from '../support/viewers.ts';
import type { Trial } from './trials.ts';

export const NPC = 'Zzyzx';
export const WHISPER = 'Xyzzy';
export const SECRET_ROLL = '987654';
export const NOTE = 'Plugh';
export const SECRET_WORDS = [NPC, WHISPER, SECRET_ROLL, NOTE];

export interface Stage {
  gm: Follower;
  /** The player whom the GM whispers with. */
  confidant: Viewer & { seatId: string };
  outsider: Viewer;
  /** The picture that hidden NPCs, secret notes and whispered narrations are given. */
  portrait: string;
  /** `stamp` names its dice. */
  send(sender: Viewer, move: Move, stamp: string): Promise<void>;
  preview(sender: Viewer, move: Move): Promise<void>;
  afterEach?(chance: Chance): Promise<void>;
}

const isMarked = (view: TableView, id = '') => view.characters[id]?.name.includes(NPC) ?? false;

/** The GM does anything but unmask a marked NPC. */
function gmMove(chance: Chance, stage: Stage): Move {
  const { gm, portrait: picture } = stage;
  const [state, confidant] = [gm.view, stage.confidant.seatId];
  const npcs = Object.values(state.characters).filter(({ kind }) => kind === 'npc');
  const lurkers = npcs.filter(({ id }) => isMarked(state, id));
  const extra = chance.pick(npcs.filter((npc) => !lurkers.includes(npc)))?.id ?? 'c1';
  const lurker = chance.pick(lurkers)?.id;
  if (!lurker || (lurkers.length < 2 && chance.percent(30))) {
    return {
      command: { type: 'CreateCharacter', sheet: randomSheet(chance, `${NPC} ${gm.frames.length}`, 'npc') },
    };
  }
  const secretNote =
    chance.pick(Object.values(state.notes).filter(({ title }) => title === NOTE))?.id ?? 'n1';
  const plain = (command: Command) => () => ({ command });
  const move = chance.weighted<() => Move>([
    [50, () => randomMove(chance, state)],
    [25, () => randomMove(chance, state, [lurker])],
    [14, () => randomCorrection(chance, state, gm.feed)],
    [
      3,
      plain({
        type: chance.pick(['RevealCharacter', 'RevealCharacter', 'HideCharacter']),
        characterId: extra,
      }),
    ],
    [
      3,
      plain({
        type: 'CastPower',
        characterId: lurker,
        power: 'fire-shaping',
        targets: [{ label: NPC }, { characterId: extra }],
      }),
    ],
    [2, plain({ type: 'CastPower', characterId: lurker, power: 'summon-spirit' })],
    [
      1,
      plain({
        type: 'PrepareEncounter',
        name: `${NPC} ${gm.frames.length}`,
        members: [{ sheet: { name: 'Pirate', levels: {} }, count: 2 }],
      }),
    ],
    [3, plain({ type: 'Say', text: WHISPER, to: confidant })],
    [1, plain({ type: 'Narrate', text: WHISPER, to: confidant, picture })],
    [2, plain({ type: 'Say', text: 'Boo.', characterId: lurker })],
    [2, plain({ type: 'SetPortrait', characterId: lurker, picture })],
    [2, plain({ type: 'WriteNote', title: NOTE, text: NOTE, picture })],
    [2, plain({ type: 'RevealNote', noteId: secretNote, to: [confidant] })],
    [1, plain({ type: 'HideNote', noteId: secretNote })],
    [2, plain({ type: 'RollDice', notation: `d6+${SECRET_ROLL}`, secret: true })],
  ])();
  const meant = move.command.type === 'Amend' ? move.command.command : move.command;
  const recasts =
    meant.type === 'UpdateCharacter'
      ? 'kind' in meant.sheet
      : meant !== move.command && meant.type === 'CreateCharacter';
  return recasts ? gmMove(chance, stage) : move;
}

/** Gives back the ids of the marked NPCs, and of the NPCs that the outsider's hero summoned. */
export async function playWithSecrets({ seed, moves }: Trial, stage: Stage) {
  const { gm, confidant, outsider } = stage;
  const [lurkers, summoned] = [new Set<string>(), new Set<string>()];
  const stamps = { move: -1, drawn: 0 };
  const send = (sender: Viewer, command: Command, extras?: Omit<Move, 'command'>) =>
    stage.send(sender, { command, ...extras }, `${stamps.move}-${stamps.drawn++}`);
  const latest = () => required(gm.frames.at(-1), 'frame').seq;

  await send(outsider, { type: 'CreateCharacter', sheet: randomSheet(new Chance(seed), 'Kana', 'hero') });
  const hero = `c${latest()}`;
  // A handout whose first draft held a secret.
  await send(GM, { type: 'WriteNote', title: NOTE, text: NOTE });
  const [basedOn, noteId] = [latest(), `n${latest()}`];
  await send(GM, { type: 'WriteNote', noteId, basedOn, title: 'A letter', text: 'At dusk.' });
  await send(GM, { type: 'RevealNote', noteId });
  // One for the confidant alone, and a note of the confidant's own.
  await send(GM, { type: 'WriteNote', title: NOTE, text: NOTE, picture: stage.portrait });
  await send(GM, { type: 'RevealNote', noteId: `n${latest()}`, to: [confidant.seatId] });
  await send(confidant, { type: 'WriteNote', private: true, title: NOTE, text: NOTE });

  for (const move of moves) {
    const chance = new Chance(`${seed} ${move}`);
    Object.assign(stamps, { move, drawn: 0 });
    // From the GM's view, so that the outsider's moves also probe for those whom they cannot see.
    const probeAs = async (characterId: string) => {
      const { command } = randomMove(chance, gm.view, [characterId]);
      await stage.preview(outsider, { command });
      await send(outsider, command);
    };

    const { command, ...extras } = gmMove(chance, stage);
    await send(GM, command, extras);
    for (const id of Object.keys(gm.view.characters)) if (isMarked(gm.view, id)) lurkers.add(id);
    if (chance.percent(30) && hero in gm.view.characters) {
      await probeAs(hero);
      const rolled = chance.pick(gm.feed.slice(-6));
      const claim = rolled && randomClaim(chance, gm.view, rolled);
      if (claim) await send(outsider, claim);
    }
    if (chance.percent(4))
      await send(GM, { type: 'CastPower', characterId: hero, power: 'summon-spirit' }, { force: true });
    const servant = Object.values(gm.view.characters).find(({ control }) => control?.controllerId === hero);
    if (servant && chance.percent(50)) {
      if (servant.kind === 'npc' && servant.name.endsWith('spirit')) summoned.add(servant.id);
      await probeAs(servant.id);
    }
    if (chance.percent(4)) await send(confidant, { type: 'Say', text: WHISPER, to: 'gm' });
    if (chance.percent(3))
      await send(confidant, { type: 'WriteNote', private: true, title: NOTE, text: NOTE });
    if (chance.percent(3))
      await send(confidant, { type: 'RollDice', notation: `d6+${SECRET_ROLL}`, secret: true });
    await stage.afterEach?.(chance);
  }

  // Random play may happen to make no such probe.
  for (const characterId of lurkers) await send(outsider, { type: 'RollCheck', characterId, check: 'will' });
  return { lurkers, summoned };
}
