import { before } from '../../model/before-event.ts';
import { isFighting } from '../../model/combat.ts';
import { damageEvents, type DamageEvent } from '../../model/events/damage-events.ts';
import { characterOf } from '../../model/game.ts';
import { fatigueAfter, UNMARKED } from '../../model/tracks.ts';
import { OWNER_ACTS, type Topic } from '../../rules/play/topic.ts';
import { damageCommands, type DamageCommand } from './commands.ts';
import { damageDeciders } from './decide.ts';
import { damageStory } from './story.ts';

export const damageTopic: Topic<DamageCommand, DamageEvent> = {
  title: 'Damage',
  commands: damageCommands,
  senders: { FirstAid: OWNER_ACTS },
  deciders: damageDeciders,
  events: damageEvents,
  reducers: {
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
  },
  story: damageStory,
};
