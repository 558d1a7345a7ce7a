// The shapes that events share, as they are stored. The bounds here belong to the stored format and only ever widen.
// The schemas for input lay tighter ones over these, so tightening a limit cannot make a log unreadable (G10).
import { z } from 'zod';
import { eachNullable } from './fields.ts';
import { storedField } from '../../engine/index.ts';
import { READY_MADE_IDS } from './condition.ts';
import { FAMILIARITIES } from './familiarity.ts';
import { CASTING_TIMES, DURATIONS, ELEMENTS, POWER_TIMES, TRY_AGAIN, UPKEEPS } from './power.ts';
import { GUN_TYPES } from './ship.ts';
import {
  ABILITIES,
  ARMOUR_IDS,
  BACKGROUND_IDS,
  DAMAGE_TYPES,
  HERO_ROLES,
  KEY_ABILITIES,
  MINDS,
  PHILOSOPHIES,
  POWER_SAVES,
  ROLES,
  SAVES,
  SHIELD_IDS,
  SIDES,
  SIZES,
  SKETCH_COLOURS,
  WEAPON_CLASSES,
} from './terms.ts';
import { FATIGUE_STEPS, MARKS } from './tracks.ts';
import { HINDRANCE_IDS } from './traits.ts';

const modifier = z.int().min(-100).max(100);
const upTo = (most: number) => z.int().min(0).max(most);
const list = <Item extends z.ZodType>(item: Item, most: number) => z.array(item).max(most);
const { name, id, ids, characterRef, key } = storedField;
const note = z.string().max(1000);

const detail = z.union([z.string().max(200), z.number()]);
const partList = list(z.tuple([key, z.number(), detail.optional()]), 200);

/** An area may hold everyone. */
export const MOST_TARGETS = 250;

const feet = z.number().min(0).max(1_000_000);
const point = z.strictObject({ x: feet, y: feet });

const ground = z.strictObject({
  width: feet,
  height: feet,
  picture: storedField.pictureId.optional(),
  grid: z.boolean().optional(),
});
const sketch = z.strictObject({
  points: list(point, 1000),
  colour: z.enum(SKETCH_COLOURS).optional(),
  filled: z.boolean().optional(),
  text: name.optional(),
});

const feat = z.string().min(1).max(200);
/** Its halves become keys of a view, so they hold only what an id can. */
const check = z
  .string()
  .max(80)
  .regex(/^[a-z-]+(:[\p{L}\p{M}\p{N}-]+)?$/u);

const mastercraft = upTo(3);

const weapon = z
  .strictObject({
    weapon: name,
    name,
    class: z.enum(WEAPON_CLASSES),
    /** What it adds to attack rolls. */
    bonus: modifier,
    damage: modifier,
    threat: upTo(20),
    critical: upTo(100),
    /** The range increment in feet. A melee weapon with one can be thrown. */
    range: z.int().min(1).max(10_000),
    /** How far it strikes in melee, in feet. */
    reach: upTo(1000),
    ranged: z.boolean(),
    noStrength: z.boolean(),
    nonLethal: z.boolean(),
    /** It is part of the body, such as a claw. */
    natural: z.boolean(),
    /** H4: typed totals for this weapon alone. */
    attackTotal: modifier,
    damageTotal: modifier,
    /** Q3: what its making adds to attack rolls, and its special properties. */
    mastercraft,
    hooked: z.boolean(),
    flashy: z.boolean(),
    holdOut: z.boolean(),
  })
  .partial();

/** Q3: a supernatural item. With no `charges` it is permanent. `bonus` is its maker's, in place of its wielder's level. */
const item = z.strictObject({
  name,
  feat: feat.optional(),
  power: name.optional(),
  charges: upTo(1000).optional(),
  bonus: upTo(100).optional(),
});

const trait = z.strictObject({
  trait: name,
  name: name.optional(),
  of: name.optional(),
  amount: modifier.optional(),
  difficulty: modifier.optional(),
});

const battery = z.strictObject({ count: upTo(1000), type: z.enum(GUN_TYPES) });

const ship = z.strictObject({
  speed: upTo(10_000),
  toughness: modifier,
  maneuver: upTo(100),
  crew: upTo(100_000),
  quality: modifier,
  /** It has no rigging, and the wind is nothing to it. */
  oared: z.boolean().optional(),
  /** The broadside is that of each side. */
  guns: z.strictObject({ fore: battery, aft: battery, broadside: battery }).partial().optional(),
});

const optionalSheetFields = {
  kind: z.enum(['hero', 'npc']),
  abilities: z.partialRecord(z.enum(ABILITIES), modifier),
  keyAbility: z.enum(KEY_ABILITIES),
  powerRanks: upTo(100),
  powers: list(z.strictObject({ power: name, bonusRanks: modifier.optional() }), 150),
  feats: list(feat, 50),
  traits: list(trait, 30),
  firstRole: z.enum(HERO_ROLES),
  goodSave: z.enum(POWER_SAVES),
  coreTrait: check,
  background: z.enum(BACKGROUND_IDS),
  virtue: name,
  vice: name,
  skills: z.record(check, upTo(100)),
  weapons: list(weapon, 20),
  armour: z.enum(ARMOUR_IDS),
  shield: z.enum(SHIELD_IDS),
  armourMastercraft: mastercraft,
  shieldMastercraft: mastercraft,
  gear: list(name, 60),
  items: list(item, 20),
  wealth: upTo(1000),
  trade: check,
  notes: z.string().max(4000),
  resilienceBonus: upTo(100),
  concentrationRanks: upTo(100),
  saves: z.partialRecord(z.enum(SAVES), modifier),
  mind: z.enum(MINDS),
  attack: modifier,
  maneuver: modifier,
  defense: modifier,
  baseDefense: modifier,
  dodge: modifier,
  parry: modifier,
  damage: modifier,
  initiative: modifier,
  philosophy: z.enum(PHILOSOPHIES),
  speed: upTo(10_000),
  size: z.enum(SIZES),
  side: z.enum(SIDES),
  ship,
  minion: z.boolean(),
  group: name,
  ki: z.strictObject({ max: upTo(100_000), charge: upTo(100_000).optional() }),
};
const requiredSheetFields = { name, levels: z.partialRecord(z.enum(ROLES), upTo(50)) };

const target = z.strictObject({ characterId: characterRef.optional(), label: name.optional() });

const castOptions = z
  .strictObject({
    targets: list(
      target.extend({ familiarity: z.enum(FAMILIARITIES).optional(), willing: z.boolean().optional() }),
      20,
    ),
    ranksOnResilience: upTo(200),
    time: z.enum(CASTING_TIMES),
    fast: z.boolean(),
    widen: z.boolean(),
    empower: upTo(100),
    quicken: z.boolean(),
    subtle: z.boolean(),
    difficulty: modifier,
    distance: upTo(100_000),
    at: point,
    radius: feet,
    except: ids,
    modifiers: z.strictObject({ check: modifier, save: modifier, resilience: modifier }).partial(),
    choice: name,
    item: name,
    count: upTo(100),
    element: z.enum(ELEMENTS),
    lethal: z.boolean(),
    switches: list(feat, 20),
  })
  .partial();

const powerOptions = z
  .strictObject({
    fatiguing: z.boolean(),
    upkeep: z.enum(UPKEEPS),
    /** Mental Contact: it needs a link with each target (P14). */
    contact: z.boolean(),
    /** It covers an area, so it has one check, and costs the same however many are in it (P8). */
    area: z.boolean(),
    /** The base Difficulty of its check, or `open` for one that is only reported. */
    check: z.union([modifier, z.literal('open')]),
    /** Familiarity adds to the check's Difficulty (P7). */
    familiarity: z.boolean(),
    save: z.enum(POWER_SAVES),
    /** Any one of these powers, at `ranks` if given (P13). */
    needs: z.strictObject({ anyOf: list(name, 10), ranks: upTo(100).optional() }),
    lasts: z.enum(DURATIONS),
    again: z.enum(TRY_AGAIN),
    damage: z.strictObject({ bonus: modifier, lethal: z.boolean(), type: z.enum(DAMAGE_TYPES).optional() }),
    /** It treats the worst mark of each target, or stops them dying. */
    heals: z.boolean(),
    gives: z.strictObject({
      condition: z.enum([...READY_MADE_IDS, 'power']),
      rounds: upTo(1000).optional(),
      modifiers: list(z.strictObject({ amount: modifier, on: list(z.string().max(120), 30) }), 20).optional(),
      limits: list(z.enum(HINDRANCE_IDS), 20).optional(),
    }),
  })
  .partial();

/** Its `text` says what it does in the story. */
const power = powerOptions.extend({ id: name, name, text: note, time: z.enum(POWER_TIMES) });

const specials = z
  .strictObject({
    armorPiercing: z.boolean(),
    shieldPiercing: z.boolean(),
    remote: z.boolean(),
    stasis: z.strictObject({ strength: upTo(1000), rounds: upTo(1000) }),
    wideRadius: upTo(100),
    multiple: upTo(100),
  })
  .partial();

const technique = z.strictObject({
  id,
  name,
  dice: list(z.strictObject({ count: upTo(100), factor: z.literal([1, 10, 100]) }), 3),
  range: z.union([z.literal('touch'), upTo(10_000_000)]),
  specials,
});

const kiCap = z.strictObject({ cost: upTo(100_000), mode: z.enum(['refuse', 'risk']), reason: note });

const marks = z.partialRecord(z.enum(MARKS), upTo(3));
const tags = list(z.string().max(120), 30);

/** How far a hazard has run. */
const course = z.strictObject({
  /** The rounds that it has lasted, and the round on the game's clock in which it last ran. */
  spent: z.int().min(0),
  at: z.int().min(0).optional(),
  /** The rounds until its next test, and how many it has had. */
  wait: z.int().min(0),
  tests: z.int().min(0),
  /** The latest tests that went the same way. Failures count below 0. */
  run: z.int(),
  /** The marks that it has left. */
  marks: z.int().min(0).optional(),
  /** What is added to its rolls, and how many times its damage counts. */
  bonus: modifier.optional(),
  times: upTo(100).optional(),
});

/** A poison or a disease. */
const dose = z.strictObject({
  difficulty: modifier,
  save: z.enum(POWER_SAVES).optional(),
  ability: z.enum(ABILITIES),
  /** What a failed save costs, and what the second does if that differs. */
  points: upTo(100),
  second: upTo(100).optional(),
  pace: z.enum(['slow', 'fast', 'minute', 'daily']),
  /** Whose sheet it came from. Its Difficulty stays as secret as that, even once they have gone. */
  fromId: characterRef.optional(),
  /** On a weapon: any hit gives it, with no wound. And an unskilled hand put it on, so that half the time it fails. */
  byTouch: z.boolean().optional(),
  isUnsure: z.boolean().optional(),
});

/** What a condition may carry besides its key's rules. */
const conditionOptions = z
  .object({
    /** A made-up one's name, or what it is about, such as a weapon. */
    detail: feat,
    /** The id of that weapon. */
    weapon: feat,
    sourceId: characterRef,
    /** Its modifiers count only against this character. */
    versusId: characterRef,
    modifiers: list(z.strictObject({ amount: z.int(), on: tags }), 20),
    traits: tags,
    /** A feat that it lends. */
    feat,
    /** The first roll with one of these tags ends it. The tag `attacked` is for an attack on its bearer. */
    usedBy: tags,
    /** What that roll shows in place of its die. */
    face: upTo(20),
    /** It is one side of a grapple with its source, and ends with the other side. */
    hold: z.enum(['body', 'mind']),
    isHolder: z.literal(true),
    /** Whose turn starts, or ends, to end it. */
    turnOf: characterRef,
    /** Q2: a Fortitude save against this ends it. One comes each round, with +1 for each that has passed. */
    wearsOff: modifier,
    effectId: id,
    course,
    dose,
    /** The Difficulty of curing a drained ability. */
    cure: upTo(1000),
  })
  .partial();

export const stored = {
  id,
  characterRef,
  ids,
  key,
  name,
  note,
  modifier,
  upTo,
  list,
  detail,
  feat,
  check,
  parts: partList,
  target,
  targets: list(target, MOST_TARGETS),
  point,
  ground,
  sketch: sketch.extend({ id }),
  mapPlan: ground.extend({ sketches: list(sketch, 1000).optional() }),
  weapon,
  trait,
  optionalSheetFields,
  castOptions: castOptions.shape,
  powerOptions: powerOptions.shape,
  power,
  specials,
  conditionOptions,
  course,
  dose,
  marks,
  adjustment: z
    .strictObject({
      fatigue: z.enum(FATIGUE_STEPS),
      damage: marks,
      dead: z.boolean(),
      ki: upTo(1_000_000),
      tries: upTo(100),
      conviction: upTo(100),
    })
    .partial(),
  sheet: z.strictObject({ ...requiredSheetFields, ...z.object(optionalSheetFields).partial().shape }),
  sheetChanges: z.strictObject({ ...requiredSheetFields, ...eachNullable(optionalSheetFields) }).partial(),
  allowances: z.strictObject({
    level: upTo(1000),
    ki: upTo(1_000_000),
    conviction: upTo(1000),
    /** Ki tries at each level. */
    tries: upTo(100),
  }),
  casting: z.strictObject({
    request: castOptions.extend({ power: name }),
    timing: z.strictObject({
      time: z.enum([...CASTING_TIMES, 'reaction']),
      /** The whole rounds that it takes: 0 for less than a full round. */
      rounds: z.int().min(0),
      /** How many categories the caster chose to move up (P10). */
      extension: upTo(100),
    }),
    forced: z.boolean(),
    /** B6: a player placed its area, which is then no larger than the rules allow, whoever finishes it. */
    isCapped: z.boolean().optional(),
  }),
  technique,
  kiCap,
  progress: z
    .strictObject({
      techniques: list(technique.omit({ id: true }), 100),
      triesSpent: list(z.strictObject({ level: upTo(1000), tries: z.int() }), 250),
      kiCap,
      conviction: upTo(1000),
      ranksOnResilience: upTo(200),
      homemade: list(power, 150),
    })
    .partial(),
};
