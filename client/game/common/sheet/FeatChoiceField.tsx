import { titled } from '../../../../shared/english.ts';
import { readFeat, type Sheet } from '../../../../shared/game/client.ts';
import { NameField, Select, withItemAt, type Bound } from '../../../ui/fields/index.ts';
import { countOf, optionsFor } from './newFeat.ts';

/** Whatever a feat asks to have chosen with it. Nothing, for most. */
export function FeatChoiceField({ sheet, value, onChange }: { sheet: Sheet } & Bound<string>) {
  const read = readFeat(value);
  const choice = read?.feat.choice;
  if (!read || !choice) return null;
  const { id, name } = read.feat;
  if (choice.of === 'words') {
    // As it is being typed, with any space at its end.
    const words = value.startsWith(`${id}:`) ? value.slice(id.length + 1) : read.choice;
    return (
      <NameField
        label={choice.prompt}
        value={words}
        onChange={(next) => onChange(next ? `${id}:${next}` : id)}
      />
    );
  }
  const options = optionsFor(sheet, choice);
  const chosen = Array.from({ length: countOf(choice) }, (_, index) => read.chosen[index] ?? '');
  return (
    <div className="columns choices">
      {chosen.map((each, index) => (
        <Select
          key={index}
          label={`${name}: choice ${index + 1}`}
          hideLabel
          options={
            options.some((option) => option.value === each)
              ? options
              : [{ value: each, label: each ? titled(each) : 'Choose' }, ...options]
          }
          value={each}
          onChange={(next) => onChange(`${id}:${withItemAt(chosen, index, next).filter(Boolean).join(',')}`)}
        />
      ))}
    </div>
  );
}
