// Z1: time that the GM lets pass, outside a fight.
import { invalid, rule, type Refusal } from '../../../engine/index.ts';
import type { OfType } from '../../../unions.ts';
import { hasCondition } from '../../content/find-condition.ts';
import { DAY, HOUR, MINUTE } from '../../content/hazards/hazard-list.ts';
import { isConscious, type Character } from '../../model/character.ts';
import { clock } from '../../model/game.ts';
import { kindOf } from '../../model/sheet.ts';
import { unpreviewed, type Plan, type Play } from '../../rules/play/play.ts';
import { endEffect } from '../../rules/steps/ending.ts';
import { expireConditions } from '../../rules/steps/give-condition.ts';
import { clingToLife } from '../../rules/steps/harm.ts';
import { healForADay, mindScores } from './abilities.ts';
import { MOST_DAYS, type HazardCommand } from './commands.ts';
import { dueIn, runFor, runningOn } from './course.ts';
import type { HazardEvent } from './events.ts';

/** G9: time stops once those in sight have met so many tests. G7: the hidden have as many of their own, and stop nothing. */
export const MOST_TESTS = 200;

/** Someone who is suffocating has no check to make: the next round kills them. */
const isDying = (character: Character) =>
  character.damage.dying > 0 && !character.dead && !hasCondition(character, 'suffocating');

const plightOf = (character: Character) =>
  character.dead ? 3 : character.damage.dying ? 2 : Number(!isConscious(character));

function expireBy(play: Play, round: number): void {
  for (const effect of play.game.effects)
    if ((effect.until ?? Infinity) <= round) endEffect(play, effect, 'expired');
  expireConditions(play, ({ until }) => until <= round);
}

function passTime(play: Play<HazardEvent>, rounds: number): void {
  const start = clock(play.game);
  const tests = { seen: 0, hidden: 0 };
  const kindOfTest = (id: string) => (play.isHidden(id) ? 'hidden' : 'seen');
  // Each condition is brought up to date only when it is due, or the events would be rounds times conditions.
  const ranTo = new Map<string, number>();
  const timersAt = (now: number) =>
    Object.values(play.game.characters)
      .filter(({ id }) => !play.isHidden(id) || tests.hidden < MOST_TESTS)
      .flatMap((bearer) =>
        runningOn(bearer).map((condition) => {
          const key = `${bearer.id} ${condition.id}`;
          const from = ranTo.get(key) ?? now;
          ranTo.set(key, from);
          return {
            id: bearer.id,
            conditionId: condition.id,
            key,
            from,
            due: from + dueIn(bearer, condition),
          };
        }),
      );

  let now = 0;
  while (now < rounds) {
    const [before, timers] = [Object.values(play.game.characters), timersAt(now)];
    const dying = before.filter((each) => isDying(each) && tests[kindOfTest(each.id)] < MOST_TESTS);
    // Days are counted from the table's start, so that two half days heal as one whole day does.
    const dayEnd = now + DAY - ((start + now - 1) % DAY);
    // G7: things run out in their own order, or the steps that someone hidden adds would show in it.
    const ends = [...play.game.effects, ...before.flatMap(({ conditions }) => conditions)].map(
      ({ until = Infinity }) => until - start,
    );
    const next = [...timers.map(({ due }) => due), ...ends].reduce(
      (first, due) => Math.min(first, Math.max(due, now + 1)),
      dying.length > 0 ? now + 1 : Math.min(rounds, dayEnd),
    );
    play.emit({ type: 'TimePassed', rounds: next - now });
    now = next;
    expireBy(play, start + now - 1);
    for (const { id } of dying) {
      tests[kindOfTest(id)]++;
      clingToLife(play, play.character(id));
    }
    for (const { id, conditionId, key, from } of timers.filter(({ due }) => due <= now)) {
      tests[kindOfTest(id)]++;
      runFor(play, id, conditionId, now - from, true);
      ranTo.set(key, now);
      mindScores(play, id);
    }
    expireBy(play, start + now);
    if (now === dayEnd) for (const { id } of before) healForADay(play, id);

    const isHeroDown = before.some(
      (was) => kindOf(was.sheet) === 'hero' && plightOf(play.character(was.id)) > plightOf(was),
    );
    if (now < rounds && (isHeroDown || tests.seen >= MOST_TESTS)) {
      play.emit({ type: 'TimeStopped', why: isHeroDown ? 'hero-down' : 'many-rolls' });
      break;
    }
  }
  for (const { id, conditionId, from } of timersAt(now))
    if (from < now) runFor(play, id, conditionId, now - from);
}

export function planTime(
  play: Play<HazardEvent>,
  command: OfType<HazardCommand, 'PassTime'>,
): Refusal | Plan {
  const { rounds = 0, minutes = 0, hours = 0, days = 0 } = command;
  const total = rounds + minutes * MINUTE + hours * HOUR + days * DAY;
  if (total < 1 || total > MOST_DAYS * DAY)
    return invalid`From one round to ${MOST_DAYS} days can pass at once.`;
  if (play.game.combat) return rule`In a fight, time passes round by round. End the fight first.`;
  return unpreviewed(() => passTime(play, total));
}
