// The step from format 1, whose events left amounts to the reducers and held English. The numbers and words here are
// those of that release. They describe what was stored, so they stay as they are when the rules change.
import type { Allowances } from './model/character.ts';
import type { Detail, Part } from './model/roll.ts';

type Json = Record<string, unknown>;

const PART_PATTERNS: [RegExp, (...found: string[]) => [key: string, detail?: Detail]][] = [
  [/^(\d+) ranks?$/, (count) => ['half-ranks', Number(count)]],
  [/^(\d+) more targets?$/, (count) => ['more-targets', Number(count)]],
  [/^(\d+) powers?$/, (count) => ['powers-up', Number(count)]],
  [/^(-?\d+) ft more$/, (feet) => ['more-range', Number(feet)]],
  [/^a tenth of (\d+) points$/, (points) => ['points', Number(points)]],
  [/^(\d+d6(?:x\d+)?)$/, (dice) => ['dice', dice]],
  [/^(\d+)d6 attacks$/, (dice) => ['multiple', Number(dice)]],
  [/^wide radius \(-(\d+) to dodge\)$/, (radius) => ['wideRadius', Number(radius)]],
  [/^stasis of strength (\d+) for (\d+) rounds?$/, (strength, rounds) => ['stasis', `${strength}x${rounds}`]],
  [/^(armor|shield) piercing$/, (what) => [`${what}Piercing`]],
  [/^remote attack$/, () => ['remote']],
  [/^([a-z][a-z ]{0,40})$/i, (words) => [words.toLowerCase().replaceAll(' ', '-')]],
];

function upgradePart([reason, amount]: [string, number]): Part {
  for (const [pattern, keyOf] of PART_PATTERNS) {
    const found = pattern.exec(reason);
    if (!found) continue;
    const [key, detail] = keyOf(...found.slice(1));
    return detail === undefined ? [key, amount] : [key, amount, detail];
  }
  return ['words', amount, reason];
}

const upgradeParts = (old: unknown) =>
  Array.isArray(old) ? (old as [string, number][]).map(upgradePart) : old;

const PURPOSES: [RegExp, string][] = [
  [/^\w+ save against (.*)$/s, 'resist'],
  [/^power check on (.*)$/s, 'aimed'],
  [/^(Psychic Shield) check$/, 'shield'],
  [/^roll for a critical hit$/, 'critical'],
  [/ to stay alive$/, 'stay-alive'],
  [/ to regain Conviction$/, 'regain-conviction'],
  [/ to recover from fatigue$/, 'fatigue-recovery'],
  [/ to recover from wounds$/, 'damage-recovery'],
  [/ to keep powers up$/, 'keep-powers-up'],
  [/ to keep casting$/, 'keep-casting'],
];

function upgradeRoll({ label, ...roll }: Json): Json {
  const words = String(label);
  const [, named] = /^(Str|Dex|Con|Int|Wis|Cha|Fortitude|Reflex|Will) /.exec(words) ?? [];
  const byDie = { percentile: 'invention', check: 'power', save: 'will' }[String(roll.name)];
  const [pattern, purpose] = PURPOSES.find(([each]) => each.test(words)) ?? [];
  return {
    ...roll,
    kind: named?.toLowerCase() ?? byDie ?? roll.name,
    purpose,
    detail: pattern?.exec(words)?.[1],
    bonus: upgradeParts(roll.bonus),
    against: upgradeParts(roll.against),
  };
}

/** What the fields of a sheet gave, of those that are there. */
function allowancesIn({
  levels,
  ki,
}: {
  levels?: Record<string, number>;
  ki?: { max: number } | null;
}): Partial<Allowances> {
  const level =
    levels &&
    Math.max(
      1,
      Object.values(levels).reduce((total, each) => total + each, 0),
    );
  return {
    ...(level && { level, conviction: 3 + Math.floor((level - 1) / 2) }),
    ...(ki !== undefined && { ki: ki?.max ?? 0 }),
  };
}

const LEFT_OF_THE_DYING = { staggered: 0, disabled: 1, unconscious: 1, dying: 0 };

export function upgradeFormat1Event(event: Json, seq: number): Json {
  switch (event.type) {
    case 'DieRolled':
      return upgradeRoll(event);
    case 'CharacterCreated':
      return { ...event, allowances: { ki: 0, tries: 2, ...allowancesIn(event.sheet as Json) } };
    case 'SheetChanged':
      return { ...event, allowances: allowancesIn(event.to as Json), trimsPools: true };
    case 'PowerCast':
      // Whether a home-made power limited trying again is not in the event. A try that nothing reads does no harm.
      return {
        ...event,
        isTry: true,
        ranks: upgradeParts(event.ranks),
        saveDifficulty: upgradeParts(event.saveDifficulty),
      };
    case 'CastBegun': {
      const { order, ...casting } = event.casting as Json;
      return { ...event, casting: { ...casting, request: order } };
    }
    case 'EffectBegan':
      return event.lasts === 'rounds' ? { ...event, rounds: event.ranks } : event;
    case 'Marked':
      return {
        ...event,
        costsTurn: ['dazed', 'wounded', 'staggered', 'disabled'].includes(String(event.mark)) || undefined,
      };
    case 'Stabilised':
    case 'Revived':
      return { ...event, marks: LEFT_OF_THE_DYING };
    case 'CombatStarted':
      return { ...event, combatId: seq };
    default:
      return event;
  }
}
