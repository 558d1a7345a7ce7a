// Who may send a signal, and who is shown what of it. Each node asks this of the table as it holds it.
import { memoized } from '../../memoized.ts';
import { characterFinder } from '../messages/character-finder.ts';
import { unionOf } from '../messages/fields.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { showing, typing, type AnySignal, type SignalRule, type Typing } from '../model/signal-rule.ts';
import { SPECTATOR, type Table, type Viewer } from '../model/table.ts';
import { ownedBy, whoMay } from '../table/permission.ts';
import { sightOf } from '../table/sight.ts';
import { tableViewpoint } from '../views/viewpoint.ts';

export const signalsOf = memoized((rules: RuleSet) => {
  const all: SignalRule[] = [{ schema: typing }, { schema: showing }, ...rules.signals];
  const schemas = all.map(({ schema }) => schema);
  return {
    schema: unionOf(schemas, 'is not a known signal'),
    byType: new Map(all.map((rule) => [rule.schema.shape.type.value, rule])),
    charactersIn: characterFinder(schemas),
  };
});

const isTyping = (signal: AnySignal): signal is Typing => signal.type === 'Typing';

const namesHidden = (rules: RuleSet, table: Table, signal: AnySignal) =>
  signalsOf(rules)
    .charactersIn(signal)
    .some((id) => sightOf(rules, table, id) === 'hidden');

export function maySignal(rules: RuleSet, table: Table, sender: Viewer, signal: AnySignal): boolean {
  if (sender.role !== 'player') return sender.role === 'gm';
  if (signal.type === 'Showing' || namesHidden(rules, table, signal)) return false;
  const { byType, charactersIn } = signalsOf(rules);
  const command = byType.get(signal.type)?.leadsTo;
  if (command === undefined) return true;
  const who = whoMay(rules, command);
  if (who !== 'owner') return who === 'player';
  const owns = ownedBy(table, sender.seatId);
  return charactersIn(signal).every((id) => owns(id) || owns(rules.controllerOf(table.game, id, command)));
}

/** G7: what the players and spectators are shown of a signal that may be sent. The GM is shown all of it. */
export function viewSignal(
  rules: RuleSet,
  table: Table,
  sender: Viewer,
  signal: AnySignal,
): { signal: AnySignal; onlyTo?: string } | undefined {
  if (isTyping(signal)) return { signal, onlyTo: signal.to };
  const fromGm = sender.role === 'gm' && signalsOf(rules).byType.get(signal.type)?.fromGm;
  const shown = fromGm ? fromGm(signal, tableViewpoint(rules, table, SPECTATOR)) : signal;
  return shown && !namesHidden(rules, table, shown) ? { signal: shown } : undefined;
}
