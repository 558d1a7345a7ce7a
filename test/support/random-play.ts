import { isClaim } from '../../shared/engine/model/corrections.ts';
import type { HandDice } from '../../shared/engine/dice/entry-dice.ts';
import { listedPower } from '../../shared/game/content/powers/find-power.ts';
import { skillsOf } from '../../shared/game/model/checks.ts';
import { CAUSES } from '../../shared/game/model/distraction-causes.ts';
import { FAMILIARITIES } from '../../shared/game/model/familiarity.ts';
import { d20Name } from '../../shared/game/rules/input/hand-dice.ts';
import { CASTING_TIMES } from '../../shared/game/model/power.ts';
import type { Progress } from '../../shared/game/model/sheet.ts';
import { FATIGUE_STEPS } from '../../shared/game/model/tracks.ts';
import type { GameCommand } from '../../shared/game/topics/index.ts';
import { isWhole, type WholeView } from '../../shared/game/view/types.ts';
import type { Command, FeedEntry, TableView } from '../../shared/game/protocol.ts';
import type { Chance } from './chance.ts';
import { pictureId } from './game-table.ts';
import { deedOptions, troubleOptions, when } from './random-deeds.ts';
import { foeOptions, stageOptions } from './random-foes.ts';
import { hazardOptions } from './random-hazards.ts';
import { gearOptions } from './random-gear.ts';
import { mapOptions, onTheMap } from './random-map.ts';
import { ridingOptions } from './random-riding.ts';
import { randomSheet } from './random-sheets.ts';
import { shipOptions } from './random-ships.ts';

export interface Move<Asked = Command> {
  command: Asked;
  dice?: HandDice;
  force?: boolean;
}

export type Options = [weight: number, make: () => GameCommand][];

/** A game command that is usually legal, chosen from what a viewer can see. `mine` limits whom it acts for. */
export function randomMove(chance: Chance, view: TableView, mine?: readonly string[]): Move<GameCommand> {
  const playable = Object.values(view.characters)
    .filter(isWhole)
    .filter(({ id, ship }) => !ship && (mine?.includes(id) ?? true));
  const acting = playable.filter(({ id }) => view.turn?.acting.includes(id));
  const awake = playable.filter(({ conscious }) => conscious);
  const actor = chance.pick(
    acting.length && chance.percent(85) ? acting : awake.length && chance.percent(85) ? awake : playable,
  );
  if (!actor || (!mine && playable.length < 4))
    return { command: newcomer(chance, mine ? 'hero' : undefined) };

  const options = [...playerOptions(chance, view, actor), ...(mine ? [] : gmOptions(chance, view, actor))];
  options.push(...hazardOptions(chance, view, actor, !mine));
  options.push(...shipOptions(chance, view, actor, !mine));
  options.push(...mapOptions(chance, view, actor, !mine));
  options.push(...ridingOptions(chance, view, actor, !mine));
  const command = onTheMap(chance, view, chance.weighted(options)());
  if (mine || !('characterId' in command)) return { command };
  const dice = { resilience: chance.int(1, 20), attack: chance.pick([1, 20, 20]) };
  return { command, dice: chance.maybe(15, dice), force: chance.maybe(3, true) };
}

function newcomer(chance: Chance, kind = chance.pick(['hero', 'npc'] as const)): GameCommand {
  const sheet = randomSheet(chance, `${kind} ${chance.int(1, 9999)}`, kind);
  const count = sheet.minion ? 2 : undefined;
  if (!chance.percent(30)) return { type: 'CreateCharacter', sheet, count };
  const powers = [...(sheet.powers ?? []), { power: 'kite' }];
  const progress: Progress = {
    techniques: [{ name: 'Old Gale', dice: [{ count: 2, factor: 1 }], range: 'touch', specials: {} }],
    triesSpent: [{ level: 5, tries: 1 }],
    homemade: [
      {
        id: 'kite',
        name: 'Kite Step',
        text: `Rides wind ${chance.int(1, 99)}.`,
        time: 'move',
        lasts: 'scene',
      },
    ],
  };
  return { type: 'CreateCharacter', sheet: { ...sheet, powers }, count, progress };
}

function randomCast(chance: Chance, view: TableView, caster: WholeView): GameCommand {
  const linked = caster.maintained.flatMap(({ power, targets }) => (power.endsWith('-link') ? targets : []));
  const riding = linked.length > 0 && chance.percent(50);
  const anyone = Object.keys(view.characters).filter((id) => id !== caster.id || chance.percent(20));
  const [first, ...more] = [
    chance.pick(riding ? linked : anyone),
    ...chance.some(riding ? linked : anyone, chance.percent(20) ? 2 : 0),
  ];
  const targets = [...new Set([first, ...more])].map((characterId) => ({
    ...(characterId ? { characterId } : { label: 'the door' }),
    familiarity: chance.maybe(10, chance.pick(FAMILIARITIES)),
  }));
  const known = chance.pick(caster.sheet.powers ?? [])?.power ?? 'ward';
  const power = riding
    ? chance.pick(['dominate', 'dominate', 'sleep'])
    : chance.percent(25)
      ? 'mind-link'
      : known;
  return {
    type: 'CastPower',
    characterId: caster.id,
    power,
    choice: chance.maybe(70, chance.pick(listedPower(power)?.uses ?? [])?.id),
    count: power === 'imbue-unlife' ? 2 : undefined,
    targets: chance.percent(15) ? chance.maybe(40, [{ label: 'the door' }]) : targets,
    ranksOnResilience: chance.maybe(25, chance.int(0, 6)),
    time: chance.maybe(8, chance.pick(CASTING_TIMES)),
    fast: chance.maybe(6, true),
    distance: chance.maybe(power === 'elemental-blast' ? 30 : 0, 60),
    widen: chance.maybe(power === 'elemental-blast' ? 25 : 4, true),
    empower: chance.maybe(4, chance.int(1, 5)),
    quicken: chance.maybe(3, true),
    modifiers: chance.maybe(5, { check: chance.int(-3, 3), save: chance.int(-3, 3) }),
  };
}

function playerOptions(chance: Chance, view: TableView, actor: WholeView): Options {
  const characterId = actor.id;
  const targetId = chance.pick(Object.keys(view.characters)) ?? characterId;
  const effectId = chance.pick(actor.maintained)?.id ?? '';
  const dueId = actor.maintained.find(({ id }) => view.turn?.upkeepDue.includes(id))?.id ?? '';
  const onMeId =
    chance.pick(Object.values(view.effects).filter(({ on, save }) => save && on.includes(characterId)))?.id ??
    '';
  const techniqueId = actor.restrike ?? chance.pick(actor.techniques)?.id ?? '';
  const design = {
    damage: chance.pick(['2d6', '5d6', '1d6x10', '3d6x10']),
    specials: chance.maybe(
      60,
      chance.pick([
        { remote: true },
        { remote: true },
        { wideRadius: 1 },
        { stasis: { strength: 9, rounds: 1 } },
      ]),
    ),
  };
  const sheet = { levels: { adept: chance.int(3, 12) } };
  return [
    [actor.casting ? 2 : 60, () => randomCast(chance, view, actor)],
    [when(actor.casting, 25), () => ({ type: 'FinishCasting', characterId })],
    [when(actor.casting, 8), () => ({ type: 'AbandonCasting', characterId })],
    [4, () => ({ type: 'SpendRanksOnResilience', characterId, ranks: chance.int(0, 5) })],
    [
      when(dueId, 50),
      () => ({
        type: 'MaintainPower',
        characterId,
        effectId: dueId,
        action: chance.pick(['move', 'standard']),
      }),
    ],
    [when(effectId, 4), () => ({ type: 'DropPower', characterId, effectId })],
    [when(onMeId, 20), () => ({ type: 'ResistPower', characterId, effectId: onMeId })],
    [when(view.combat, 50), () => ({ type: 'EndTurn', characterId })],
    [
      when(view.combat && !view.combat.order.includes(characterId), 30),
      () => ({ type: 'JoinCombat', characterId }),
    ],
    [
      when(actor.ki.tries, 5),
      () => ({ type: 'AttemptKiInvention', characterId, name: `Wave of ${actor.name}`, ...design }),
    ],
    [
      when(actor.ki.tries && techniqueId, 4),
      () => ({ type: 'AttemptKiInvention', characterId, techniqueId, ...design }),
    ],
    [
      when(techniqueId, 8),
      () => ({
        type: 'UseTechnique',
        characterId,
        techniqueId,
        targetId,
        targets: chance.maybe(20, [{ characterId }]),
      }),
    ],
    [when(actor.restrike, 40), () => ({ type: 'UseTechnique', characterId, techniqueId, again: true })],
    [2, () => ({ type: 'ChargeKi', characterId })],
    ...deedOptions(chance, view, actor),
    ...foeOptions(chance, view, actor),
    ...gearOptions(chance, view, actor),
    [2, () => ({ type: 'UpdateCharacter', characterId, sheet })],
  ];
}

function gmOptions(chance: Chance, view: TableView, actor: WholeView): Options {
  const everyone = Object.keys(view.characters);
  const characterId = chance.pick(everyone) ?? actor.id;
  const characterIds = [...new Set([characterId, ...chance.some(everyone, 3)])];
  const effectId = chance.pick(Object.keys(view.effects)) ?? 'e1';
  const cap = { cost: 10, mode: chance.pick(['refuse', 'risk'] as const), reason: 'Too green' } as const;
  const bringer = Object.values(view.characters).find((each) => isWhole(each) && each.offers.length > 0);
  const power = chance.pick(view.homemade)?.id ?? '';
  return [
    [
      bringer ? 5 : 0,
      () => ({
        type: 'AcceptPowers',
        characterId: bringer?.id ?? '',
        powers: chance.percent(80) ? ['kite'] : [],
      }),
    ],
    [power ? 1 : 0, () => ({ type: 'RemovePower', power })],
    [
      power ? 1 : 0,
      () => ({
        type: 'DefinePower',
        power,
        name: `Gust ${chance.int(1, 9)}`,
        text: 'Blows.',
        time: chance.pick(['move', 'always-on']),
        gives: { condition: 'power', modifiers: [{ amount: 2, on: ['defense'] }] },
      }),
    ],
    [everyone.length < 8 ? 3 : 0, () => newcomer(chance)],
    [1, () => ({ type: 'RemoveCharacter', characterId })],
    [
      4,
      () => ({
        type: 'AdjustCharacter',
        characterId,
        fatigue: chance.pick(FATIGUE_STEPS),
        dead: false,
        ki: 50,
      }),
    ],
    [1, () => ({ type: 'UpdateCharacter', characterId, sheet: { kind: chance.pick(['hero', 'npc']) } })],
    [
      6,
      () => ({
        type: 'DealDamage',
        characterId,
        damageBonus: chance.int(0, 15),
        lethal: chance.percent(50),
        area: chance.maybe(25, true),
      }),
    ],
    [
      4,
      () => ({ type: 'Distract', characterIds, cause: chance.pick(CAUSES), damageBonus: chance.int(0, 5) }),
    ],
    ...troubleOptions(chance, view, characterIds),
    ...stageOptions(chance, view),
    [2, () => ({ type: 'EndEffect', effectId })],
    [
      view.combat ? 0 : 9,
      () => ({
        type: 'StartCombat',
        characterIds: chance.maybe(60, characterIds),
        surprised: chance.maybe(25, [characterId]),
      }),
    ],
    [view.combat ? 1 : 0, () => ({ type: 'LeaveCombat', characterId })],
    [view.combat ? 2 : 0, () => ({ type: 'EndCombat' })],
    [1, () => ({ type: 'StartSession', title: chance.maybe(50, 'Landfall') })],
    [1, () => ({ type: 'NameSession', date: '2026-01-08' })],
    [1, () => ({ type: 'SetScene', name: 'The harbour', picture: chance.maybe(50, pictureId(1)) })],
    [1, () => ({ type: 'SetPortrait', characterIds, picture: pictureId(2) })],
    [3, () => ({ type: 'EndScene' })],
    [3, () => ({ type: 'Rest', characterIds: chance.maybe(50, characterIds) })],
    [1, () => ({ type: 'ChooseEdition', fatigue: chance.pick(['track', 'track', 'damage']) })],
    [1, () => ({ type: 'GrantKiTries', characterId, tries: 2 })],
    [
      1,
      () => ({
        type: 'LearnFromTeacher',
        characterId,
        name: 'Old Way',
        damage: '2d6x10',
        specials: { multiple: 1 },
      }),
    ],
    [1, () => ({ type: 'CapTechniques', characterId, cap: chance.percent(50) ? cap : null })],
    [1, () => ({ type: 'AwardConviction', characterIds, points: 1 })],
    [
      1,
      () => ({
        type: 'DefinePower',
        name: 'Tide Call',
        text: 'Calls the sea.',
        fatiguing: true,
        lasts: 'rounds',
        damage: { bonus: 3, lethal: false },
        gives: { condition: 'slowed' },
      }),
    ],
  ];
}

/** A re-roll or a stunt for one of an entry's dice, if it has any. */
export function randomClaim(chance: Chance, view: TableView, { seq, rolls }: FeedEntry): Command | undefined {
  const { characterId = '', nth, name, stunt } = chance.pick(rolls) ?? {};
  const { data: roll } = d20Name.safeParse(name);
  const roller = view.characters[characterId];
  if (!roll || !roller || !isWhole(roller)) return undefined;
  const skill = stunt && chance.maybe(70, chance.pick(skillsOf(roller.sheet)));
  const die = { seq, characterId, roll, nth };
  return skill ? { type: 'Stunt', ...die, skill, note: 'With a flourish' } : { type: 'Reroll', ...die };
}

/** An undo, a redo, an amendment, a re-roll or a stunt of one of these entries of the GM's feed, oldest first. */
export function randomCorrection(chance: Chance, view: TableView, feed: readonly FeedEntry[]): Move {
  const correctable = feed.filter((each) => each.kind === 'game' || each.kind === 'talk' || isClaim(each));
  const entry = chance.pick(correctable.slice(chance.percent(70) ? -15 : 0));
  const recent = chance.pick(feed.filter(({ kind, undone }) => kind === 'game' && !undone).slice(-4));
  const claim = recent && chance.percent(30) ? randomClaim(chance, view, recent) : undefined;
  if (claim) return { command: claim };
  const undone = chance.pick(correctable.filter((each) => each.undone && !each.dropped));
  if (undone && chance.percent(35)) return { command: { type: 'Redo', seq: undone.seq } };
  const seq = entry?.seq ?? 1;
  for (let tries = chance.percent(40) ? 30 : 0; tries > 0; tries--) {
    const { command, dice } = randomMove(chance, view);
    if (command.type === entry?.type) return { command: { type: 'Amend', seq, command }, dice };
  }
  return { command: { type: 'Undo', seq } };
}
