import { characterOf } from '../../model/game.ts';
import type { Topic } from '../../rules/play/topic.ts';
import { planAttack } from './attack.ts';
import { attackCommands, attackSenders, type AttackCommand } from './commands.ts';
import { attackEvents, type AttackEvent } from './events.ts';
import { planFeint } from './feint.ts';
import { planGroupAttack } from './group-attack.ts';
import { planManeuver } from './maneuver.ts';
import { attackStory } from './story.ts';

export const attackTopic: Topic<AttackCommand, AttackEvent> = {
  title: 'Attacks',
  commands: attackCommands,
  senders: attackSenders,
  deciders: { Attack: planAttack, GroupAttack: planGroupAttack, Maneuver: planManeuver, Feint: planFeint },
  events: attackEvents,
  reducers: {
    Missed: null,
    GroupAttacked: null,
    GroupHit: null,
    SweptUp: null,
    AuraTouched: null,
    Deflected: null,
    Maneuvered: null,
    Shoved: null,
    Feinted: null,
    Attacked(game, { characterId, weapon }) {
      const attacker = characterOf(game, characterId);
      attacker.restrike = null;
      attacker.wielding = weapon ?? attacker.wielding;
    },
  },
  story: attackStory,
};
