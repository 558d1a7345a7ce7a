import { own } from '../../own.ts';
import { bodyOf, type Step } from '../log/fold.ts';
import type { Work } from '../log/work.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { TableEvent } from '../model/table-events.ts';
import { settleSight } from '../table/sight.ts';

/**
 * G7: the table events that follow a correction of entry `since`. Besides each character's sight now, they record
 * who has turned out to be an NPC in the past, or a hero after all, even if they have left the game since.
 */
export function* settlingSight(rules: RuleSet, { table, changes }: Step, since: number): Work<TableEvent[]> {
  const isHero = new Map<string, boolean>();
  for (const { before, after } of changes) {
    const was = bodyOf(before).participants;
    for (const [id, { sight }] of Object.entries(bodyOf(after).participants)) {
      const wasWhole = own(was, id)?.sight === 'whole';
      if (own(was, id) && wasWhole !== (sight === 'whole')) isHero.set(id, !wasWhole);
    }
    yield;
  }
  const settled = settleSight(rules, table, rules.characterIds(table.game)).map((event) =>
    event.sight === 'hidden' && table.wasRevealed[event.characterId]
      ? { ...event, sight: 'revealed' as const }
      : event,
  );
  for (const { characterId, sight } of settled) isHero.set(characterId, sight === 'whole');

  const retractions = [...isHero].flatMap(([characterId, hero]): TableEvent[] => {
    if (!hero) return [{ type: 'HeroRetracted', characterId, since }];
    return own(table.retracted, characterId) ? [{ type: 'HeroReinstated', characterId, since }] : [];
  });
  return [...settled, ...retractions];
}
