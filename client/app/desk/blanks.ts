import { asTargets } from '../../../shared/engine/client.ts';
import { mayBeLethal, type Weapon } from '../../../shared/game/client.ts';
import type { CharacterView, TableView, WholeView } from '../../connection/index.ts';
import { ifAny } from '../../ui/fields/options.ts';
import type { Group } from '../../game/common/grouping.ts';
import type { GmFormCommand } from './catalog.ts';

type Blank = (characterIds: string[]) => GmFormCommand;

/** What each form starts from, for one character or several. */
export const BLANKS = {
  damage: (characterIds) => ({ type: 'DealDamage', characterIds, damageBonus: 5, lethal: true }),
  distraction: (characterIds) => ({ type: 'Distract', characterIds, cause: 'vigorous-motion' }),
  check: (characterIds) => ({ type: 'CallForCheck', characterIds, check: 'notice', difficulty: 15 }),
  condition: (characterIds) => ({ type: 'ApplyCondition', characterIds, condition: 'shaken' }),
  award: (characterIds) => ({ type: 'AwardConviction', characterIds, points: 1 }),
} satisfies Record<string, Blank>;

/** The conscious of one kind who are in the fight, or with no fight in sight. */
const standing = ({ characters, combat, hidden }: TableView, kind: CharacterView['kind']) =>
  Object.values(characters)
    .filter((each) => each.kind === kind && each.conscious)
    .map(({ id }) => id)
    .filter((id) => combat?.order.includes(id) ?? !hidden.includes(id));

/** Those who are ticked flee from the other side. With no one ticked, the heroes flee. */
export function blankChase(state: TableView, selected: string[]): GmFormCommand {
  const ticked = selected.filter((id) => state.characters[id]?.conscious);
  const quarry = ticked.length > 0 ? ticked : standing(state, 'hero');
  const areNpcs = ticked.length > 0 && ticked.every((id) => state.characters[id]?.kind === 'npc');
  return {
    type: 'StartChase',
    targets: asTargets(quarry),
    characterIds: standing(state, areNpcs ? 'hero' : 'npc').filter((id) => !quarry.includes(id)),
    range: 'medium',
    terrain: 'close',
  };
}

/** A group attacks the heroes who are up, unless a hero commands it. */
export function blankGroupAttack(
  state: TableView,
  attackers: Group<WholeView>,
  weapon?: Weapon,
): GmFormCommand {
  const [first] = attackers;
  const characterIds = attackers.map(({ id }) => id);
  const foes = standing(state, first.kind === 'hero' || first.control ? 'npc' : 'hero');
  return {
    type: 'GroupAttack',
    characterIds,
    targets: asTargets(foes.filter((id) => !characterIds.includes(id))),
    weapon: weapon?.id,
    lethal: mayBeLethal(first, weapon),
  };
}

export const blankEndScene = ({ characters }: TableView): GmFormCommand => ({
  type: 'EndScene',
  clear: ifAny(
    Object.values(characters).flatMap(({ id, kind, conscious }) => (kind === 'npc' && !conscious ? id : [])),
  ),
});

/** Today on the GM's calendar, which in the evening may not be the server's. */
export function blankSession(after: number): GmFormCommand {
  const now = new Date();
  const date = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return { type: 'StartSession', date, after };
}
