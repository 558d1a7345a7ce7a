// `retcon-table/rules`: the game as pure functions, for Node and browsers.
import { readEntry as read } from '../engine/log/formats.ts';
import type { Entry } from '../engine/model/entry.ts';
import type { Decision as EngineDecision } from '../engine/model/rule-set.ts';
import { RULES } from './index.ts';
import type { Game } from './model/game.ts';
import type { GameEvent } from './topics/index.ts';

export { isRefusal, reasonText, type Refusal } from '../engine/messages/refusal.ts';
export { CREATURES } from './content/creatures/creature-list.ts';
export { TEMPLATES } from './content/creatures/template-list.ts';
export { withTemplate } from './rules/sheets/templates.ts';
export type { Character } from './model/character.ts';
export type { Game } from './model/game.ts';
export { KI_CHART } from './content/powers/ki-chart.ts';
export { castingNumbers } from './rules/totals/casting.ts';
export { FEATS } from './content/feats/feat-list.ts';
export { SKILLS } from './content/heroes/skill-list.ts';
export { WEAPONS } from './content/gear/weapon-list.ts';
export { READY_HEROES } from './topics/characters/ready-heroes.ts';
export { POWERS } from './content/powers/power-list.ts';
export type { Power } from './model/power.ts';
export { oddsOf, type Roll } from './model/roll.ts';
export { sheet } from './rules/input/sheet-schema.ts';
export type { Sheet } from './model/sheet.ts';
export { decide, evolve, RULES_VERSION, type DecisionContext } from './decide.ts';
export { priceDesign } from './topics/ki/design.ts';
export { forecast, type Forecast } from './preview.ts';
export { gameCommand, gameEvent, NEW_GAME, type GameCommand, type GameEvent } from './topics/index.ts';

/** One line of an export, after its header, in the current format. Throws if it is not an entry. */
export const readEntry = (line: string) =>
  read(RULES, line) as Omit<Entry, 'events'> & { events: GameEvent[] };

export type Decision = EngineDecision<Game, GameEvent>;
