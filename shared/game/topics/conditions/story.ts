import { listed } from '../../../english.ts';
import { READY_MADE } from '../../content/conditions/condition-list.ts';
import { conditionRules } from '../../content/find-condition.ts';
import type { ConditionEvent } from '../../model/events/condition-events.ts';
import { givesControl } from '../../rules/totals/controller.ts';
import { conditionEnd, conditionName, ownEffects } from '../../rules/wording/condition-wording.ts';
import {
  BARE_FACT,
  type Disclosure,
  type Results,
  type Sentences,
  type Story,
  type Told,
} from '../../rules/wording/story.ts';
import { who } from '../../rules/wording/phrases.ts';
import type { ConditionCommand } from './commands.ts';

const isOutward = ({ key }: { key: string }) => !conditionRules(key).inward;

const disclosure = {
  ConditionBegan: {
    revealed: ['key', 'detail', 'ends', 'turnOf', 'rounds', 'usedBy', 'hold', 'isHolder'],
    only: isOutward,
  },
  ConditionsEnded: {
    revealed: ['conditions', 'cause'],
    only: ({ conditions }) => conditions.some(isOutward),
  },
  Alerted: BARE_FACT,
} as const satisfies Disclosure<ConditionEvent>;

const sentences: Sentences<ConditionEvent, typeof disclosure> = {
  ConditionBegan(context, event) {
    const { key, detail = 'weapon', rounds = 0, ends, hold, isHolder } = event;
    if (isHolder || givesControl(key)) return undefined;
    const { name, says = `is ${name.toLowerCase()}` } = conditionRules(key);
    const effects = ownEffects(event);
    const isTimed =
      ends === 'rounds' || ends === 'turn' || key === 'made-up' || (ends === 'turn-end' && key in READY_MADE);
    const end = hold || !isTimed ? '' : conditionEnd(event, rounds, (id = '') => context.name(id));
    return `${[who(context, event), says.replace('%', () => detail), effects && `(${effects})`, end].filter(Boolean).join(' ')}.`;
  },

  ConditionsEnded(context, event) {
    const { characterId, cause } = event;
    if (cause === 'used' || cause === 'replaced' || cause === 'scene' || cause === 'power') return undefined;
    // Stances and the like come and go every round, and the story can do without their going.
    const told = event.conditions.filter(
      (each) =>
        (isOutward(each) || context.sight(characterId) === 'whole') &&
        (cause !== 'expired' || each.key === 'made-up' || each.key in READY_MADE),
    );
    const names = [...new Set(told.map(conditionName))];
    return names.length > 0
      ? `${listed(names)} ${names.length > 1 ? 'end' : 'ends'} for ${context.name(characterId)}.`
      : undefined;
  },

  Alerted: (context, event) => `${who(context, event)} is no longer flat-footed.`,
};

const results: Results<ConditionEvent, typeof disclosure> = {
  ConditionBegan(_context, { characterId, key, detail = 'weapon', isHolder }) {
    if (isHolder || givesControl(key)) return undefined;
    const { name, says = `is ${name.toLowerCase()}` } = conditionRules(key);
    const is = says.replace('%', () => detail);
    return {
      characterId,
      // Z2: it says more than the points whose loss brought it on.
      weight: key === 'debilitated' ? 'grave' : 'changed',
      is,
      does: is.startsWith('is ') ? `leaves % ${is.slice(3)}` : undefined,
    };
  },
};

export const conditionStory: Story<ConditionCommand, ConditionEvent> = {
  disclosure,
  sentences,
  results,
  asides: ['ConditionsEnded', 'Alerted'],
  highlight: (event: Told<ConditionEvent, typeof disclosure>) =>
    event.type === 'ConditionBegan' && (event.key === 'summoned' || event.key === 'bound')
      ? { kind: 'summoned' }
      : undefined,
};
