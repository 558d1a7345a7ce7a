import { titled } from '../../../../shared/english.ts';
import {
  carriedWeapons,
  checkName,
  listedWeapon,
  POWERS,
  readFeat,
  skillsOf,
  UNARMED,
  WEAPONS,
  type Feat,
  type FeatChoice,
  type Sheet,
} from '../../../../shared/game/client.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { skillChoices } from '../../../table/index.ts';
import {
  namedOptions,
  Select,
  TextField,
  withItemAt,
  wordOptions,
  type Option,
} from '../../../ui/fields/index.ts';

function optionsFor(sheet: Sheet, choice: Exclude<FeatChoice, { of: 'words' }>): Option<string>[] {
  switch (choice.of) {
    case 'skill':
      return wordOptions([...new Set([...skillsOf(sheet), ...skillChoices(sheet)])], checkName);
    case 'power':
      return wordOptions(
        [...new Set([...(sheet.powers ?? []).map(({ power }) => power), ...POWERS.map(({ id }) => id)])],
        titled,
      );
    case 'list':
      return wordOptions(choice.options);
    case 'exotic-weapon':
      return namedOptions(WEAPONS.filter((weapon) => weapon.class === 'exotic' || weapon.id === 'blowgun'));
    case 'attack': {
      const own = carriedWeapons(sheet).map((weapon) => listedWeapon(weapon.base ?? '') ?? weapon);
      const all = [
        ...own,
        UNARMED,
        { id: 'grapple', name: 'Grapple' },
        ...POWERS.filter(({ attack }) => attack),
        ...WEAPONS,
      ];
      return namedOptions(all.filter((each, index) => all.findIndex(({ id }) => id === each.id) === index));
    }
  }
}

const countOf = (choice: FeatChoice) => ('count' in choice ? choice.count : 1);

/** A feat as it is first written onto a sheet, with the likeliest choice. */
export function newFeat(sheet: Sheet, { id, choice }: Feat): string {
  if (!choice || choice.of === 'words') return id;
  return `${id}:${optionsFor(sheet, choice)
    .slice(0, countOf(choice))
    .map(({ value }) => value)
    .join(',')}`;
}

/** Whatever a feat asks to have chosen with it. Nothing, for most. */
export function FeatChoiceField({
  sheet,
  value,
  onChange,
}: {
  sheet: Sheet;
  value: string;
  onChange: (feat: string) => void;
}) {
  const read = readFeat(value);
  const choice = read?.feat.choice;
  if (!read || !choice) return null;
  const { id, name } = read.feat;
  if (choice.of === 'words') {
    // As it is being typed, with any space at its end.
    const words = value.startsWith(`${id}:`) ? value.slice(id.length + 1) : read.choice;
    return (
      <TextField
        label={choice.prompt}
        limit={LIMITS.nameLength}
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
