import { isSameDie, rule, subjectsOf, type ClaimRules } from '../engine/index.ts';
import { isCaughtUnseen } from './model/events/map-events.ts';
import { note } from './model/fields.ts';
import { characterOf, type Game } from './model/game.ts';
import { skillField } from './rules/input/check-schemas.ts';
import { d20Name } from './rules/input/hand-dice.ts';
import { ROLLS_OPEN_FOR, whyNoConviction } from './rules/play/conviction.ts';
import type { GameEvent } from './topics/index.ts';
import { closedIn } from './topics/senders.ts';

/** Without one of these since a roll, whoever has no point now had none then. */
const TAKES_CONVICTION: GameEvent['type'][] = ['ConvictionSpent', 'CharacterAdjusted', 'SheetChanged'];

/** `note` says how the skill helps. */
export const STUNT_TERMS = { skill: skillField, note };

/** N1, S5, V1. `rules/play/after-roll.ts` honours a claim when its entry is decided again. */
export const claimRules: ClaimRules<Game, GameEvent> = {
  dieName: d20Name,
  stuntTerms: STUNT_TERMS,
  notices: { rerolled: 'Conviction re-rolls a die in', stunted: 'A stunt is added to' },
  openFor: ROLLS_OPEN_FOR,

  closedBy: ({ command, events }) =>
    events.some(({ type }) => type === 'SceneEnded') ? 'everyone' : closedIn(command, events),

  find(events, die) {
    // G7: no one knows of a die that was thrown only against someone whom an area caught unseen.
    const roll = events.find(
      (each) =>
        each.type === 'DieRolled' &&
        !each.secret &&
        isSameDie(each, die) &&
        !isCaughtUnseen(events, each.targetId),
    );
    return roll?.type === 'DieRolled'
      ? { Reroll: roll.rerolled !== undefined, Stunt: roll.bonus.some(([key]) => key === 'stunt') }
      : undefined;
  },

  whyClosed: (id) =>
    rule`Play has moved on. A roll stays open until ${{ id }} next acts or ends a turn, the scene ends, or ${ROLLS_OPEN_FOR} game entries pass.`,

  whyHopeless(game, events, { type, characterId }) {
    const character = characterOf(game, characterId);
    const mayHaveHad = events.some(
      (event) => TAKES_CONVICTION.includes(event.type) && subjectsOf(event).includes(characterId),
    );
    return type === 'Reroll' && character.conviction === 0 && !mayHaveHad
      ? whyNoConviction(game, character)
      : undefined;
  },
};
