import type { HandDice } from '../../shared/engine/dice/entry-dice.ts';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import type { GameCommand } from '../../shared/game/topics/index.ts';
import type { AnyCommand } from '../../shared/game/protocol.ts';
import { cast, KANA, landingOn, REX } from '../history/cast.ts';
import { Session } from '../history/session.ts';
import { knows } from '../rules/company.ts';
import { pictureId } from '../support/game-table.ts';
import { playTheAmbush } from './ambush.ts';

const HEALER: Sheet = {
  name: "ティデ O'Reef 🌊",
  levels: { adept: 9 },
  powers: knows('cure', 'imbue-life', 'psychic-shield'),
  ki: { max: 30, charge: 20 },
};
const DECKHAND: Sheet = {
  name: 'Deckhand',
  kind: 'npc',
  levels: { warrior: 1 },
  minion: true,
  group: 'crew',
};

/** A short night with the rare events. */
export async function playGoldenNight(): Promise<Session> {
  const session = new Session('golden');
  const gm = (command: AnyCommand, dice?: HandDice, force?: boolean) => session.do(command, { dice, force });
  async function undone(command: GameCommand): Promise<number> {
    const seq = await gm(command);
    await gm({ type: 'Undo', seq });
    return seq;
  }
  const [ana, bo] = [await session.seat('Ana'), await session.seat('Bo')];
  const kana = await session.create(KANA, ana);
  const [healer, rex, deckhand] = [
    await session.create(HEALER),
    await session.create(REX),
    await session.create(DECKHAND),
  ];
  const [asKana, asHealer] = [{ characterId: kana }, { characterId: healer }];

  await gm({ type: 'ChangeSettings', handDice: true });
  await gm({ type: 'RevealCharacter', characterIds: [rex, deckhand] });
  await gm({ type: 'HideCharacter', characterId: deckhand });
  await gm({ type: 'ResetLink', link: 'invite' });
  await session.do({ type: 'Say', text: 'Is that a T-Rex?', to: bo.seatId }, { sender: ana });
  await gm({ type: 'Undo', seq: await gm({ type: 'RollDice', notation: '2d6+1', secret: true }) });
  await gm({ type: 'RemoveSeat', seatId: bo.seatId });
  await gm({ type: 'ChooseEdition', fatigue: 'track' });
  await gm({
    type: 'DefinePower',
    name: 'Tide Call',
    text: 'Calls the sea.',
    fatiguing: true,
    lasts: 'rounds',
  });
  await gm({ type: 'UpdateCharacter', ...asKana, sheet: { concentrationRanks: 5 } });

  const ranks = await gm({ type: 'SpendRanksOnResilience', ...asKana, ranks: 4 });
  const link = await gm(cast(kana, 'beast-link', rex), { resilience: 20 });
  await gm(cast(kana, 'dominate', rex), landingOn(rex).dice);
  await gm({ type: 'Undo', seq: link });
  await gm({ type: 'Redo', seq: link });
  await gm({ type: 'Amend', seq: ranks, command: { type: 'SpendRanksOnResilience', ...asKana, ranks: 6 } });
  const shielded = { ...landingOn(rex, deckhand).dice, check: 1, [`check:${healer}`]: 20 };
  const clouds = await gm(cast(kana, 'cloud-minds', rex, deckhand, healer), shielded);
  await gm({ type: 'EndEffect', effectId: `e${clouds}`, targetId: deckhand });
  const tiring = await gm(cast(kana, 'light-shaping'), { resilience: 1 });
  await session.do({ type: 'Reroll', seq: tiring, ...asKana, roll: 'check' }, { sender: ana });
  await gm({ type: 'AwardConviction', ...asKana, points: 1 });
  await gm({ type: 'CastPower', ...asHealer, power: 'cure', time: 'minute' });
  await gm({ type: 'Distract', ...asHealer, cause: 'earthquake' }, { concentration: 1, resilience: 20 });

  const wave = {
    type: 'AttemptKiInvention',
    ...asHealer,
    name: 'Wave',
    damage: '1d6x10',
    specials: { remote: true },
  } as const;
  await gm({ ...wave, damage: '9d6x10' }, { percentile: 99 });
  const techniqueId = `t${await gm(wave, { percentile: 0 })}`;
  await gm({ type: 'GrantKiTries', ...asHealer, tries: 1 });
  await gm({ type: 'CapTechniques', ...asHealer, cap: { cost: 5, mode: 'risk', reason: 'Nosebleeds' } });
  await gm({ type: 'ChargeKi', ...asHealer });

  const order = {
    [`initiative:${kana}`]: 20,
    [`initiative:${healer}`]: 15,
    [`initiative:${rex}`]: 10,
    [`initiative:${deckhand}`]: 1,
  };
  await gm({ type: 'StartCombat' }, order);
  const latecomer = await session.create(DECKHAND);
  await gm({ type: 'JoinCombat', characterId: latecomer });
  await gm({ type: 'MaintainPower', ...asKana, effectId: `e${link}`, action: 'standard' });
  await gm({ type: 'EndTurn', ...asKana });
  await gm({ type: 'UseTechnique', ...asHealer, techniqueId, targetId: rex }, { attack: 1 });
  await gm({ type: 'EndTurn', characterId: rex }, undefined, true);
  await gm(
    { type: 'Attack', characterId: deckhand, targetId: kana, lethal: false },
    { attack: 19, [`toughness:${kana}`]: 14, [`concentration:${kana}`]: 20 },
  );
  await gm({ type: 'RemoveCharacter', characterId: latecomer });
  await gm({ type: 'EndScene' }, { [`check:${kana}`]: 1 });

  const mauling = { type: 'DealDamage', characterId: deckhand, damageBonus: 30, lethal: true } as const;
  await gm(mauling);
  await gm(cast(healer, 'cure', deckhand), { resilience: 20 });
  await gm(cast(healer, 'cure', deckhand), { resilience: 20 });
  await gm(mauling);
  await gm(mauling);
  await gm(cast(healer, 'imbue-life', deckhand));
  await gm({ type: 'AdjustCharacter', ...asHealer, fatigue: 'exhausted' });
  await gm({ type: 'FinishCasting', ...asHealer }, { resilience: 1 });
  await gm({ type: 'Rest', characterIds: [healer] });
  await gm(cast(healer, 'imbue-life', deckhand), undefined, true);
  await gm({ type: 'FinishCasting', ...asHealer }, { resilience: 20, check: 20 });
  await gm(cast(kana, 'beast-link', rex), { resilience: 1 });

  const homemade = [{ id: 'kite', name: 'Kite Step', text: 'Rides the wind.', time: 'move' as const }];
  const sheet = { name: 'Visitor', levels: { adept: 2 }, powers: knows('kite') };
  const visitor = `c${await gm({ type: 'CreateCharacter', sheet, progress: { homemade, conviction: 1 } })}`;
  await gm({ type: 'AcceptPowers', characterId: visitor, powers: ['kite'] });
  await gm({ type: 'DefinePower', power: 'kite-step', name: 'Gull Step', text: 'Rides the wind.' });
  await gm({ type: 'RemovePower', power: 'tide-call' });
  await session.do({ type: 'AskForSeat', seatId: ana.seatId }, { sender: { role: 'host' } });
  await gm({ type: 'AnswerSeatRequest', requestId: session.table.seatRequests[0]?.id ?? '', grant: true });
  await gm({ type: 'Aid', characterId: visitor, targetId: healer, check: 'str' }, { check: 20 });
  await gm({ type: 'RollCheck', ...asHealer, check: 'str' });
  const duel: GameCommand = { type: 'StartCombat', characterIds: [visitor, healer] };
  const seq = await gm(duel, { [`initiative:${visitor}`]: 20, [`initiative:${healer}`]: 5 });
  await gm({ type: 'EndTurn', characterId: visitor });
  await gm({ type: 'Amend', seq, command: duel }, { [`initiative:${visitor}`]: 1 });
  await gm({
    type: 'Redo',
    seq: await undone({ type: 'UpdateCharacter', characterId: rex, sheet: { kind: 'hero' } }),
  });
  await playTheDuel(session);
  await playTheAmbush(session);
  await playTheNextWeek(session, kana);
  await playTheMistakes(session, kana);
  return session;
}

/** A warrior and an expert, for the events of skills, blows, conditions and Wealth. */
async function playTheDuel(session: Session): Promise<void> {
  const gm = (command: AnyCommand, dice?: HandDice) => session.do(command, { dice });
  await gm({ type: 'EndScene' });
  const skills = { jump: 8, 'knowledge:sea-lore': 4 };
  const brak = await session.create({
    name: 'Brak',
    levels: { warrior: 6 },
    skills,
    trade: 'jump',
    feats: ['rage'],
    weapons: [{ weapon: 'sling' }],
    notes: 'Owes Moth money.',
  });
  const moth = await session.create({
    name: 'Moth',
    levels: { expert: 6 },
    feats: ['deflect-arrows'],
    armour: 'leather',
  });
  const [asBrak, atMoth] = [{ characterId: brak }, { characterId: brak, targetId: moth }];
  await gm({ type: 'GainLevel', ...asBrak, role: 'warrior' }, { check: 15 });
  await gm({ type: 'Buy', ...asBrak, item: 'rapier' }, { check: 20 });
  const asked = await gm({
    type: 'CallForCheck',
    characterIds: [brak, moth],
    check: 'knowledge:sea-lore',
    difficulty: 15,
    how: 'ask',
  });
  const seq = await gm({ type: 'AnswerCheck', ...asBrak, askId: `a${asked}` }, { check: 9 });
  await gm({
    type: 'Undo',
    seq: await gm({ type: 'Stunt', seq, ...asBrak, roll: 'check', skill: 'jump', note: 'From the mast' }),
  });
  await gm({ type: 'Attack', ...atMoth, weapon: 'sling', lethal: false }, { attack: 19 });
  await gm({ type: 'Feint', ...atMoth, skill: 'jump' }, { check: 1, [`check:${moth}`]: 20 });
  await gm({ type: 'Maneuver', ...atMoth, maneuver: 'bull-rush' }, { attack: 19 });
  await gm({ type: 'TakeAction', ...asBrak, action: 'drop-prone' });
  await gm({ type: 'StandUp', ...asBrak });
  await gm({ type: 'UseFeat', ...asBrak, feat: 'rage' });
  await gm(
    { type: 'StartCombat', characterIds: [brak, moth], surprised: [moth] },
    { [`initiative:${brak}`]: 20, [`initiative:${moth}`]: 1 },
  );
  await gm({ type: 'EndCondition', characterId: moth, condition: 'flat-footed' });
  await gm({ type: 'TakeStance', ...asBrak, stance: 'defensive', bonus: 1 });
  await gm({ type: 'EndTurn', ...asBrak });
  await gm({ type: 'Delay', ...asBrak, afterId: moth });
  await gm({ type: 'DealDamage', ...asBrak, damageBonus: 3, lethal: true }, { toughness: 2 });
  await gm({ type: 'SpendConviction', ...asBrak, use: 'shake-off' });
  await gm({ type: 'EndScene' });
}

/** Sessions, speech, pictures and notes. */
async function playTheNextWeek(session: Session, characterId: string): Promise<void> {
  await session.do({ type: 'NameSession', title: 'Landfall' });
  await session.do({ type: 'StartSession', title: 'The Drowned Bell', date: '2026-01-08' });
  await session.do({ type: 'SetScene', name: 'The harbour', picture: pictureId(1) });
  await session.do({ type: 'SetPortrait', characterId, picture: pictureId(2) });
  await session.do({ type: 'Narrate', text: 'A bell tolls under the water.' });
  await session.do({ type: 'Say', text: 'No rooms.', as: 'The innkeeper' });
  await session.do({ type: 'Say', text: 'Then the stable.', characterId });
  await session.do({ type: 'WriteNote', noteId: 'party', basedOn: 0, title: 'Party page', text: 'A bell' });
  const basedOn = await session.do({ type: 'WriteNote', title: 'A letter', text: 'Meet me at dusk.' });
  const noteId = `n${basedOn}`;
  await session.do({ type: 'RevealNote', noteId });
  await session.do({ type: 'HideNote', noteId });
  await session.do({ type: 'RemoveNote', noteId, basedOn });
  await session.do({ type: 'StarEntry', seq: basedOn, starred: true });
  const [leaver, heir] = [await session.seat('Dee'), await session.seat('Eli')];
  const diary = { type: 'WriteNote', private: true, title: 'Doubts', text: 'See [[Party page]].' } as const;
  const kept = await session.do(diary, { sender: leaver });
  await session.do({ type: 'RemoveSeat', seatId: leaver.seatId });
  await session.do({ type: 'ReturnNote', noteId: `n${kept}`, seatId: heir.seatId });
}

/** What corrections mend: a name, an arrival, a secret, whose turn it was, and where someone stood. */
async function playTheMistakes(session: Session, characterId: string): Promise<void> {
  const amended = async (command: GameCommand, fields: object) => {
    const seq = await session.do(command);
    await session.do({ type: 'Amend', seq, command: { ...command, ...fields } });
    return seq;
  };
  await session.do({ type: 'EndScene' });
  await amended(
    { type: 'UpdateCharacter', characterId, sheet: { name: 'Knaa' } },
    { sheet: { name: 'Kana II' } },
  );
  await amended({ type: 'CallForCheck', characterId, check: 'will', how: 'now' }, { how: 'secret' });
  const members = [{ sheet: { name: 'Lookout', levels: {} }, count: 1 }];
  const encounterId = `n${await session.do({ type: 'PrepareEncounter', name: 'Watch', members })}`;
  const [lookout = ''] = session.madeIn(
    await amended({ type: 'BringOn', encounterId, hidden: false }, { hidden: true }),
  );
  await session.do({ type: 'StartCombat', characterIds: [lookout] });
  const seq = await session.do({ type: 'EndTurn', characterId: lookout });
  await session.do({ type: 'TotalDefense', characterId: lookout });
  await session.do({ type: 'Undo', seq });
  await session.do({ type: 'EndCombat' });
  await session.do({ type: 'SetMap', width: 100, height: 60, place: true });
  await session.do({ type: 'PlaceToken', characterId: lookout, at: { x: 5, y: 5 } });
  const closer = await session.do({ type: 'PlaceToken', characterId, at: { x: 10, y: 5 } });
  await session.do({ type: 'Attack', characterId: lookout, targetId: characterId, lethal: false });
  await session.do({ type: 'Undo', seq: closer });
}
