import { counted, listed, signed, spaced } from '../../english.ts';
import type { AnyCommand } from '../../protocol/commands.ts';
import type { CastOrder } from '../../rules/powers/schemas.ts';
import type { Lens } from '../lens.ts';

type Choice = string | false | 0 | undefined;

const MODIFIED: Record<string, string> = {
  check: 'power check',
  save: 'save Difficulty',
  resilience: 'Resilience roll',
};

const modifierChoices = (modifiers: Record<string, number | undefined> = {}): Choice[] =>
  Object.entries(modifiers).map(([roll, by]) => by && `${signed(by)} on the ${MODIFIED[roll] ?? roll}`);

function castChoices(order: CastOrder, lens: Lens): Choice[] {
  const aims = (order.targets ?? []).flatMap(
    ({ characterId, label = '', familiarity = 'present', willing }) => {
      const name = characterId === undefined ? label : lens.name(characterId);
      return [
        familiarity !== 'present' && `${name} as ${spaced(familiarity)}`,
        willing && `${name} as willing`,
      ];
    },
  );
  return [
    order.ranksOnResilience !== undefined && `${counted(order.ranksOnResilience, 'rank')} on Resilience`,
    order.fast && 'a Fast Task',
    order.widen && 'Widen Power',
    order.empower && `Empower by ${order.empower}`,
    order.quicken && 'Quicken',
    order.subtle && 'Subtle',
    order.element && `${order.element} as the element`,
    order.lethal && 'lethal harm',
    order.difficulty !== undefined && `Difficulty ${order.difficulty}`,
    ...modifierChoices(order.modifiers),
    ...aims,
  ];
}

function choicesIn(command: AnyCommand, lens: Lens): Choice[] {
  if (command.type === 'CastPower') return castChoices(command, lens);
  if (command.type === 'UseTechnique') return [command.lethal === false && 'non-lethal harm'];
  if (command.type === 'Attack') return modifierChoices(command.modifiers);
  if (command.type !== 'RollCheck' && command.type !== 'ResistPower') return [];
  const named =
    command.type === 'RollCheck' && command.difficulty !== undefined && `Difficulty ${command.difficulty}`;
  return [named, ...modifierChoices({ roll: command.modifier })];
}

/** Whatever a player chose goes on the record, since the rules can count but not judge. */
export function choicesSentence(command: AnyCommand, lens: Lens): string | undefined {
  if (!('characterId' in command) || lens.sight(command.characterId ?? '') !== 'whole') return undefined;
  const choices = choicesIn(command, lens).filter((choice) => typeof choice === 'string');
  return choices.length ? `(With ${listed(choices)}.)` : undefined;
}
