// Q3: the fields of mastercraft and of supernatural items, which the sheet and the shop share.
import {
  FEATS,
  POWERS,
  readFeat,
  type CarriedWeapon,
  type Sheet,
  type SupernaturalItem,
} from '../../../../shared/game/client.ts';
import {
  bind,
  Checkbox,
  namedOptions,
  OptionalSelect,
  OptionalStepper,
  type Bound,
} from '../../../ui/fields/index.ts';
import { FeatChoiceField } from './FeatChoiceField.tsx';
import { newFeat } from './newFeat.ts';

const PROPERTIES = {
  hooked: {
    label: 'Hooked',
    hint: '+2 to trip and disarm, with Exotic Weapon Training in the hooked weapon.',
  },
  flashy: { label: 'Flashy', hint: '+2 to feint with Bluff, Intimidate or Perform.' },
  holdOut: { label: 'Hold-out', hint: 'Easy to hide. Drawn unseen, it can make a surprise attack.' },
};

type Craft = Pick<CarriedWeapon, 'mastercraft' | keyof typeof PROPERTIES>;

export function MastercraftField({
  label = 'Mastercraft',
  hint,
  value,
  onChange,
}: { label?: string; hint?: string } & Bound<number | undefined>) {
  return (
    <OptionalSelect
      {...{ label, hint }}
      none="No"
      options={['1', '2', '3'].map((each) => ({ value: each, label: `+${each}` }))}
      value={value ? String(value) : undefined}
      onChange={(next) => onChange(next === undefined ? undefined : Number(next))}
    />
  );
}

interface CraftFieldsProps extends Bound<Craft> {
  crafts?: readonly (keyof Craft)[];
  isPriced?: boolean;
}

/** `onChange` is given only what has changed. */
export function CraftFields({ crafts, isPriced, value, onChange }: CraftFieldsProps) {
  const { field, flag } = bind(value, onChange);
  if (crafts?.length === 0) return null;
  return (
    <>
      <MastercraftField
        hint={
          isPriced
            ? 'Each point or property adds 3 to the cost. Ask the GM for +2 or +3.'
            : 'It adds to attack rolls.'
        }
        {...field('mastercraft')}
      />
      <div>
        {(Object.keys(PROPERTIES) as (keyof typeof PROPERTIES)[]).map(
          (name) =>
            (crafts?.includes(name) ?? true) && <Checkbox key={name} {...PROPERTIES[name]} {...flag(name)} />,
        )}
      </div>
    </>
  );
}

type Contents = Omit<SupernaturalItem, 'name'>;

const byName = (things: readonly { id: string; name: string }[]) =>
  namedOptions(things).sort((one, other) => one.label.localeCompare(other.label));

export function ItemContents({ sheet, value, onChange }: { sheet: Sheet } & Bound<Contents>) {
  const { feat, power } = value;
  const { field } = bind(value, (fields) => onChange({ ...value, ...fields }));
  return (
    <>
      <div className="columns choices">
        <OptionalSelect
          label="Power"
          options={byName(POWERS)}
          value={power}
          onChange={(next) => onChange(next ? { ...value, power: next } : { feat })}
        />
        <OptionalSelect
          label="Feat"
          options={byName(FEATS)}
          value={readFeat(feat ?? '')?.feat.id}
          onChange={(id) => {
            const chosen = FEATS.find((each) => each.id === id);
            onChange({ ...value, feat: chosen && newFeat(sheet, chosen) });
          }}
        />
      </div>
      {feat && <FeatChoiceField sheet={sheet} {...field('feat')} value={feat} />}
      {power && (
        <div className="columns">
          <OptionalStepper
            label="Charges"
            hint="Blank is permanent."
            min={1}
            max={100}
            {...field('charges')}
          />
          <OptionalStepper
            label="Maker’s bonus"
            hint="Blank is your level."
            min={1}
            max={50}
            {...field('bonus')}
          />
        </div>
      )}
    </>
  );
}
