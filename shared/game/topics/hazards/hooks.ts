import { own } from '../../../own.ts';
import { conditionsNamed } from '../../content/find-condition.ts';
import { runningHazard } from '../../content/hazards/hazard-list.ts';
import { healingAbilities, isAbilityLoss, worstDamaged } from '../../model/ability-loss.ts';
import { isFighting } from '../../model/combat.ts';
import type { Condition } from '../../model/condition.ts';
import { countMarks, DAMAGE_BOXES } from '../../model/tracks.ts';
import type { Hooks } from '../../rules/play/hooks.ts';
import type { Play } from '../../rules/play/play.ts';
import { recoveryRoll, takeMark } from '../../rules/steps/harm.ts';
import { expose } from '../../rules/steps/hazards/expose.ts';
import { canAct } from '../../rules/totals/able.ts';
import { hasTrait } from '../../rules/totals/modifiers.ts';
import { healForADay, mindScores } from './abilities.ts';
import { courseOf, runFor, runningOn, runRound } from './course.ts';
import { firstDose } from './doses.ts';
import type { HazardEvent } from './events.ts';

const ailing = ({ game }: Play) =>
  Object.values(game.characters).flatMap(({ id, conditions, dead }) =>
    conditions.length > 0 && !dead ? id : [],
  );

/** Z2: a scene's end or a rest does not wait for a dose's time to be up. */
function hurry(play: Play<HazardEvent>, id: string, key: 'poisoned' | 'diseased'): void {
  for (const condition of runningOn(play.character(id)))
    if (condition.key === key) runFor(play, id, condition.id, courseOf(play.character(id), condition).wait);
}

/** Z1: a recovery does not take away the marks of thirst or hunger. */
function stayWeak(play: Play<HazardEvent>, characterId: string): void {
  const wants = play.character(characterId).conditions.filter((each) => runningHazard(each)?.lingers);
  const marks = wants.reduce((total, { course }) => total + (course?.marks ?? 0), 0);
  const missing = Math.min(marks, DAMAGE_BOXES) - countMarks(play.character(characterId).damage);
  const key = wants.find(({ course }) => course?.marks)?.key;
  if (key === undefined || missing < 1) return;
  play.emit({ type: 'StillWeak', characterId, key });
  for (let count = 0; count < missing; count++) takeMark(play, characterId, 1, { lethal: false, bonus: [] });
}

const isChoking = ({ key, detail }: Condition) =>
  key === 'choked' || (key === 'suffocating' && detail !== undefined);

const isInChokehold = (play: Play, id: string) =>
  conditionsNamed(play.character(id), 'pinned').find(({ sourceId = '', hold }) => {
    const holder = own(play.game.characters, sourceId);
    return hold === 'body' && holder && hasTrait(holder, 'chokes');
  });

export const hazardHooks: Hooks<HazardEvent> = {
  after: {
    TurnStarted(play, { characterIds }) {
      if (play.game.combat)
        for (const id of characterIds) if (own(play.game.characters, id)) runRound(play, id);
    },

    /** Whoever will have no turn meets their hazards as the round starts. */
    RoundStarted(play) {
      for (const id of play.game.combat ? ailing(play) : [])
        if (!isFighting(play.game, id) || !canAct(play.game, play.character(id))) runRound(play, id);
    },

    ConditionBegan(play, { characterId, conditionId, key, dose }) {
      if (key === 'poisoned' && dose && !play.character(characterId).dead)
        firstDose(play, characterId, conditionId, dose);
      const pin = key === 'pinned' && isInChokehold(play, characterId);
      if (pin && !play.character(characterId).conditions.some(isChoking))
        expose(play, characterId, 'choked', { sourceId: pin.sourceId });
    },

    ConditionsEnded(play, { characterId, conditions }) {
      if (conditions.some(isAbilityLoss)) mindScores(play, characterId);
      if (conditions.some(({ key }) => key === 'pinned') && !isInChokehold(play, characterId))
        play.endConditions(characterId, isChoking, 'ended');
    },

    AbilityLowered: (play, { characterId }) => mindScores(play, characterId),
    AbilityRestored: (play, { characterId }) => mindScores(play, characterId),
    SheetChanged(play, { characterId }) {
      if (play.character(characterId).conditions.some(isAbilityLoss)) mindScores(play, characterId);
    },

    SceneEnded(play) {
      for (const characterId of ailing(play)) {
        const character = play.character(characterId);
        const ability = worstDamaged(character, healingAbilities(character));
        if (ability && play.roll(recoveryRoll(character, 'ability-recovery')).success)
          play.emit({ type: 'AbilityRestored', characterId, ability, points: 1 });
        hurry(play, characterId, 'poisoned');
        stayWeak(play, characterId);
      }
    },

    Rested(play, { characterIds }) {
      for (const id of ailing(play).filter((each) => characterIds.includes(each))) {
        healForADay(play, id);
        // A slow poison has two doses to go.
        for (const key of ['poisoned', 'poisoned', 'diseased'] as const) hurry(play, id, key);
        stayWeak(play, id);
      }
    },
  },
};
