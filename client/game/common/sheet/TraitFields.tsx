import {
  chartNumber,
  CREATURE_TRAITS,
  creatureTraitsOf,
  listedTrait,
  type TraitTerms,
} from '../../../../shared/game/client.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import {
  bind,
  given,
  ifAny,
  namedOptions,
  NameField,
  OptionalStepper,
  Select,
  withItemAt,
  withoutItemAt,
} from '../../../ui/fields/index.ts';
import { Disclosure, IconButton } from '../../../ui/index.ts';
import { MODIFIER } from '../forms/index.ts';
import type { Editing } from './BasicFields.tsx';

const BY_NAME = [...CREATURE_TRAITS].sort((one, other) => one.name.localeCompare(other.name));

function TermFields({ terms, onChange }: { terms: TraitTerms; onChange: (next: TraitTerms) => void }) {
  const { name, asks = {} } = listedTrait(terms.trait) ?? {};
  const { field, text } = bind(terms, (fields) => onChange(given({ ...terms, ...fields }) ?? terms));
  return (
    <Disclosure summary="Name and numbers">
      <NameField label="Its name" placeholder={name} {...text('name')} />
      {asks.of && <NameField label={asks.of} {...text('of')} />}
      <div className="columns">
        {(['amount', 'difficulty'] as const).map(
          (term) =>
            asks[term] && <OptionalStepper key={term} label={asks[term]} {...MODIFIER} {...field(term)} />,
        )}
      </div>
    </Disclosure>
  );
}

export function TraitFields({ sheet, change }: Editing) {
  const { traits = [] } = sheet;
  const read = creatureTraitsOf(sheet);
  const set = (next: TraitTerms[]) => change({ traits: ifAny(next) });
  // A special attack is used by its id, so a second of the same could never be.
  const open = BY_NAME.filter(({ id, attack }) => !attack || !traits.some(({ trait }) => trait === id));

  function add(trait: string) {
    const hasSave = listedTrait(trait)?.asks?.difficulty === 'Difficulty';
    set([...traits, hasSave ? { trait, difficulty: chartNumber(sheet, 'special') } : { trait }]);
  }

  return (
    <>
      {traits.length > 0 && (
        <ul>
          {traits.map((terms, index) => (
            <li key={`${index} ${terms.trait}`} className="sheet-row with-button">
              <div>
                <strong className="story">{read[index]?.name}</strong>
                <p className="hint">{read[index]?.text}</p>
                <TermFields terms={terms} onChange={(next) => set(withItemAt(traits, index, next))} />
              </div>
              <IconButton
                small
                icon="close"
                label={`Remove ${read[index]?.name ?? 'the trait'}`}
                onClick={() => set(withoutItemAt(traits, index))}
              />
            </li>
          ))}
        </ul>
      )}
      <Select
        label="Add a trait"
        hideLabel
        hint="Special attacks, senses and immunities: what creatures have that heroes do not."
        disabled={traits.length >= LIMITS.traitsPerSheet}
        value=""
        options={[{ value: '', label: 'Add a trait…' }, ...namedOptions(open)]}
        onChange={add}
      />
    </>
  );
}
