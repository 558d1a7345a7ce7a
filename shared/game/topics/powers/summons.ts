import { isRefusal } from '../../../engine/index.ts';
import { capitalise } from '../../../english.ts';
import { LIMITS } from '../../../limits.ts';
import { withSuffix } from '../../../names.ts';
import { required } from '../../../required.ts';
import { creatureNamed } from '../../content/creatures/creature-list.ts';
import type { Summons } from '../../content/powers/power-rules.ts';
import { isConscious, type Character } from '../../model/character.ts';
import { isFighting } from '../../model/combat.ts';
import { kindOf, type Sheet } from '../../model/sheet.ts';
import type { Play } from '../../rules/play/play.ts';
import { createCharacters } from '../../rules/steps/arrivals.ts';
import type { Cast } from '../../rules/steps/cast.ts';
import { give, type Source } from '../../rules/steps/deal-outcome.ts';
import { joinFight } from '../../rules/steps/fight.ts';
import { roomForCharacters } from '../../rules/steps/roster.ts';
import { controllerOf } from '../../rules/totals/controller.ts';

const ROOM_FOR_A_NUMBER = ' 00000';

const nameAfter = ({ sheet }: Character, what: string) =>
  withSuffix(sheet.name, `'s ${what}${ROOM_FOR_A_NUMBER}`).slice(0, -ROOM_FOR_A_NUMBER.length);

/** W4: makes a cast's creatures, in sight if their maker is, and in the fight if their maker is. */
export function summon(play: Play, { caster, request }: Cast, summons: Summons, source: Source): void {
  const { condition, count = 1, limit = Infinity } = summons;
  // An NPC's name on its creatures would give away one who is hidden, or who is later renamed.
  const name =
    condition && kindOf(caster.sheet) === 'hero' ? nameAfter(caster, summons.name) : capitalise(summons.name);
  const group = `${summons.name} of ${caster.id}`;
  const held = Object.values(play.game.characters).filter(
    (each) => controllerOf(each) === caster.id && each.sheet.group === group,
  );
  const standing = condition === 'bound' ? held.filter(isConscious).length : 0;
  const most = Math.min(
    count,
    request.count ?? count,
    limit - standing,
    LIMITS.copiesPerCommand,
    roomForCharacters(play),
  );
  if (most < 1) {
    play.emit({ type: 'PowerAchieved', characterId: caster.id, text: 'No more can be held' });
    return;
  }
  const given = typeof summons.sheet === 'string' ? creatureNamed(summons.sheet) : summons.sheet;
  const sheet: Sheet = {
    ...required(given, 'such creature'),
    name,
    kind: 'npc',
    ...(condition === 'bound' && { group }),
  };
  const among = condition === 'bound' ? held.map((each) => each.sheet.name) : [];
  const ids = createCharacters(play, [{ sheet, count: most, among }], { inSight: true, sourceId: caster.id });
  if (isRefusal(ids)) return;
  if (condition) for (const id of ids) give(play, id, { condition }, source);
  if (isFighting(play.game, caster.id)) joinFight(play, ids);
}
