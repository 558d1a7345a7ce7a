import { isFighting } from '../../model/combat.ts';
import { before } from '../../model/before-event.ts';
import { characterOf } from '../../model/game.ts';
import type { Reducers } from '../../rules/play/topic.ts';
import { fatigueAfter, UNMARKED } from '../../model/tracks.ts';
import type { DamageEvent } from '../../model/events/damage-events.ts';

export const damageReducers: Reducers<DamageEvent> = {
  Collapsed: null,
  DamageDealt: null,
  Unaffected: null,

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

  Wearied(game, { characterId, to }) {
    characterOf(game, characterId).fatigue = to;
  },

  Marked(game, { characterId, mark, over, costsTurn }) {
    const { damage, markedThisScene } = characterOf(game, characterId);
    damage[mark]++;
    if (!markedThisScene.includes(mark)) markedThisScene.push(mark);
    if (over) damage[over]--;
    if (costsTurn && isFighting(before(game), characterId)) game.combat?.reeling.push(characterId);
  },

  MarkHealed(game, { characterId, mark, to }) {
    const { damage } = characterOf(game, characterId);
    damage[mark]--;
    if (to) damage[to]++;
  },

  DamageCleared(game, { characterId }) {
    characterOf(game, characterId).damage = UNMARKED;
  },

  Stabilised(game, { characterId, marks }) {
    Object.assign(characterOf(game, characterId).damage, marks);
  },

  HurtsLingered(game, { characterId, marks }) {
    Object.assign(characterOf(game, characterId).damage, marks);
  },

  Died(game, { characterId }) {
    characterOf(game, characterId).dead = true;
  },

  Revived(game, { characterId, marks }) {
    const character = characterOf(game, characterId);
    character.dead = false;
    Object.assign(character.damage, marks);
  },
};
