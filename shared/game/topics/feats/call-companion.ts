import { isRefusal, rule, type Refusal } from '../../../engine/index.ts';
import { capitalise, listed, spaced } from '../../../english.ts';
import { withSuffix } from '../../../names.ts';
import { familiarOf, monkeyOf, type Companion } from '../../content/creatures/companions.ts';
import { FAMILIARS } from '../../content/feats/feat.ts';
import { isFighting } from '../../model/combat.ts';
import { kindOf } from '../../model/sheet.ts';
import { unpreviewed, type Plan, type Play } from '../../rules/play/play.ts';
import { differences } from '../../rules/sheets/sheet-edits.ts';
import { changedBy } from '../../rules/sheets/templates.ts';
import { createCharacters } from '../../rules/steps/arrivals.ts';
import { changeSheet } from '../../rules/steps/change-sheet.ts';
import { give } from '../../rules/steps/deal-outcome.ts';
import { joinFight } from '../../rules/steps/fight.ts';
import { roomForCharacters } from '../../rules/steps/roster.ts';
import { whyCannotAct } from '../../rules/totals/able.ts';
import type { FeatUse } from './uses.ts';

/** H5: brings a companion to the table under its master's control, or brings its numbers up to date. */
function call(play: Play, { user }: FeatUse, { name, sheet: base, changes }: Companion): Refusal | Plan {
  const group = `${name} of ${user.id}`;
  const sheet = changedBy(base, changes);
  const had = Object.values(play.game.characters).find((each) => each.sheet.group === group);
  const refusal = whyCannotAct(play.game, user);
  if (refusal) return refusal;
  if (had?.dead) return rule`${user}'s ${name} is dead. Another can come once the GM has removed it.`;
  if (had)
    return unpreviewed(() => {
      // Its name, and any feat that the GM has chosen for it, stay.
      const feats = [...new Set([...(had.sheet.feats ?? []), ...(sheet.feats ?? [])])];
      const { to } = differences(had.sheet, { ...had.sheet, ...sheet, name: had.sheet.name, feats });
      if (Object.keys(to).length > 0) changeSheet(play, had.id, to);
    });
  if (roomForCharacters(play) < 1)
    return rule`This table has no room for another character. The GM can remove some.`;
  return unpreviewed(() => {
    // An NPC's name on its companion would give away one who is hidden.
    const called =
      kindOf(user.sheet) === 'hero' ? withSuffix(user.sheet.name, `'s ${name}`) : capitalise(name);
    const own = { ...sheet, name: called, group, ...(user.sheet.side && { side: user.sheet.side }) };
    const ids = createCharacters(play, [{ sheet: own, count: 1 }], { inSight: true, sourceId: user.id });
    if (isRefusal(ids)) return;
    for (const id of ids) give(play, id, { condition: 'bound' }, { sourceId: user.id });
    if (isFighting(play.game, user.id)) joinFight(play, ids);
  });
}

export const monkey = (play: Play, use: FeatUse) => call(play, use, monkeyOf(use.user.sheet));

export function familiar(play: Play, use: FeatUse): Refusal | Plan {
  const animal = FAMILIARS.find((id) => id === use.taken.chosen[0]);
  return animal
    ? call(play, use, familiarOf(use.user.sheet, animal))
    : rule`Choose the familiar's animal on the sheet of ${use.user}: ${listed(FAMILIARS.map(spaced), 'or')}. The GM can make any other as an NPC.`;
}
