import type { Character } from '../characters/character.ts';
import type { Evolvers } from '../evolve.ts';
import { before } from '../turns/drafts.ts';
import { characterOf } from '../game.ts';
import { isFighting } from '../turns/combat.ts';
import type { DamageEvent } from './events.ts';
import { fatigueAfter, UNMARKED, type Mark } from './tracks.ts';

/** T4: the marks that cost a turn. */
const REELING: readonly Mark[] = ['dazed', 'wounded', 'staggered', 'disabled'];

function leaveDisabledAndUnconscious(character: Character): void {
  character.damage = { ...character.damage, staggered: 0, disabled: 1, unconscious: 1, dying: 0 };
}

export const damageEvolvers: Evolvers<DamageEvent> = {
  Collapsed: null,
  Missed: null,
  DamageDealt: null,

  EditionChosen(game, { edition }) {
    game.edition = edition;
  },

  FatigueTaken(game, { characterId }) {
    const character = characterOf(game, characterId);
    character.fatigue = fatigueAfter(character.fatigue, 1);
  },

  FatigueEased(game, { characterId, to }) {
    characterOf(game, characterId).fatigue = to;
  },

  Attacked(game, { characterId }) {
    characterOf(game, characterId).restrike = null;
  },

  Marked(game, { characterId, mark, over }) {
    const { damage } = characterOf(game, characterId);
    damage[mark]++;
    if (over) damage[over]--;
    if (REELING.includes(mark) && isFighting(before(game), characterId))
      game.combat?.reeling.push(characterId);
  },

  MarkHealed(game, { characterId, mark, to }) {
    const { damage } = characterOf(game, characterId);
    damage[mark]--;
    if (to) damage[to]++;
  },

  DamageCleared(game, { characterId }) {
    characterOf(game, characterId).damage = UNMARKED;
  },

  Stabilised(game, { characterId }) {
    leaveDisabledAndUnconscious(characterOf(game, characterId));
  },

  Died(game, { characterId }) {
    characterOf(game, characterId).dead = true;
  },

  Revived(game, { characterId }) {
    const character = characterOf(game, characterId);
    character.dead = false;
    leaveDisabledAndUnconscious(character);
  },
};
