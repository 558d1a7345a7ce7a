import { listed } from '../../../shared/english.ts';
import type { EffectView, TableView } from '../../../shared/game/client.ts';
import { nameOf, targetNames, useTable } from '../../table/index.ts';
import { PickOne, type Bound } from '../../ui/fields/index.ts';

export function describeEffect(state: TableView, effect: EffectView): string {
  const targets = targetNames(state, effect);
  return `${effect.powerName}${targets.length ? ` on ${listed(targets)}` : ''}`;
}

export function EffectPicker({
  among,
  ...field
}: Bound<string> & { among: (effect: EffectView) => boolean }) {
  const { state } = useTable();
  const options = Object.values(state.effects)
    .filter(among)
    .map((effect) => ({
      value: effect.id,
      label: `${nameOf(state, effect.casterId)}’s ${describeEffect(state, effect)}`,
    }));
  return <PickOne label="Power" required options={options} {...field} />;
}
