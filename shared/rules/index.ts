// `retcon-table/rules`: the game as pure functions, for Node and browsers.
export { gameCommand, type GameCommand } from './commands.ts';
export { gameEvent, type GameEvent } from './events.ts';
export { NEW_GAME, type Game } from './game.ts';
export { decide, type Decision } from './decide.ts';
export { evolve } from './evolve.ts';
export { forecast, type Forecast } from './forecast.ts';
export type { Circumstances } from './play.ts';
export { isRefusal, voice, type Refusal } from './refusal.ts';
export { RULES_VERSION } from './versions.ts';

export type { Character } from './characters/character.ts';
export { CREATURES } from './characters/creatures.ts';
export { castingNumbers } from './characters/numbers.ts';
export { sheet, type Sheet } from './characters/sheet.ts';
export { oddsOf, type Roll } from './dice/roll.ts';
export { KI_CHART } from './ki/chart.ts';
export { priceDesign } from './ki/design.ts';
export { POWERS } from './powers/list.ts';
export type { Power } from './powers/power.ts';
