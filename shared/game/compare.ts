import { sameJson } from '../json.ts';
import { listedNames } from '../names.ts';
import { own } from '../own.ts';
import { isConscious, type Character } from './model/character.ts';
import { actingIn } from './model/combat.ts';
import { characterOf, type Game } from './model/game.ts';
import { between, toFives } from './model/geometry.ts';
import type { Point } from './model/map.ts';
import { ableIn } from './rules/steps/rounds.ts';

/** The worst that fits. */
function stateOf(character: Character): string {
  if (character.dead) return 'dead';
  if (character.damage.dying > 0) return 'dying';
  if (!isConscious(character)) return 'unconscious';
  return character.damage.disabled > 0 ? 'disabled' : 'standing';
}

function fateOf(was: Character | undefined, is: Character | undefined): string | undefined {
  if (!was || !is) return is ? 'in the story' : 'gone from the story';
  return stateOf(was) === stateOf(is) ? undefined : `${stateOf(is)}, not ${stateOf(was)}`;
}

function wayFrom(from: Point, to: Point): string {
  const [east, south] = [to.x - from.x, to.y - from.y];
  const isPlain = (along: number, across: number) => Math.abs(along) > Math.abs(across) / 2;
  const northSouth = isPlain(south, east) && (south > 0 ? 'south' : 'north');
  const eastWest = isPlain(east, south) && (east > 0 ? 'east' : 'west');
  return [northSouth, eastWest].filter(Boolean).join('-');
}

function placeOf(was: Character | undefined, is: Character | undefined): string | undefined {
  if (!was || !is || sameJson(was.at, is.at)) return undefined;
  if (!was.at || !is.at) return is.at ? 'on the map' : 'off the map';
  const feet = toFives(between(was.at, is.at));
  return `${feet > 0 ? `${feet} ft` : 'a little'} further ${wayFrom(was.at, is.at)}`;
}

function turnIn(game: Game): string {
  const { combat } = game;
  if (!combat) return 'There will be no fight going on.';
  const acting = ableIn(game, combat.order[combat.turn]).map((id) => characterOf(game, id).sheet.name);
  return `It will be round ${combat.round}${acting.length > 0 ? `, with ${listedNames(acting)} to act` : ''}.`;
}

const placeIn = ({ combat }: Game) => combat && [combat.round, ...actingIn(combat).slice(0, 1)].join();

/** What matters most in how one game differs from another: who lives, dies, falls or stands, who is elsewhere, and where the turn is. */
export function compare(before: Game, after: Game): string[] {
  const fates = new Map<string, string[]>();
  for (const { id, sheet } of Object.values({ ...before.characters, ...after.characters })) {
    const [was, is] = [own(before.characters, id), own(after.characters, id)];
    for (const fate of [fateOf(was, is), placeOf(was, is)])
      if (fate) fates.set(fate, [...(fates.get(fate) ?? []), sheet.name]);
  }
  const lines = [...fates]
    .sort(([one], [other]) => Number(other.includes('dead')) - Number(one.includes('dead')))
    .map(([fate, names]) => `${listedNames(names)} will be ${fate}.`);
  return placeIn(before) === placeIn(after) ? lines : [...lines, turnIn(after)];
}
