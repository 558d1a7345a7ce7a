import { capitalise } from '../../../../shared/english.ts';
import {
  HINDRANCE_IDS,
  HINDRANCES,
  MODIFIABLE,
  PLAIN_CHECKS,
  tagName,
  type Hindrance,
} from '../../../../shared/game/client.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import {
  ifAny,
  PickMany,
  Select,
  Stepper,
  withItemAt,
  withoutItemAt,
  wordOptions,
} from '../../../ui/fields/index.ts';
import { Button, Disclosure, IconButton } from '../../../ui/index.ts';
import { MODIFIER } from './ModifierField.tsx';
import './shortcut.css';

const TAGS = wordOptions([...Object.keys(MODIFIABLE), ...PLAIN_CHECKS], (tag) => capitalise(tagName(tag)));

interface Effects {
  modifiers?: { amount: number; on: string }[];
  limits?: Hindrance[];
}

/** What a made-up condition does, or a home-made power's. */
export function EffectFields({
  modifiers = [],
  limits = [],
  change,
}: Effects & { change: (fields: Effects) => void }) {
  const set = (next: typeof modifiers) => change({ modifiers: ifAny(next) });
  return (
    <>
      {modifiers.map((modifier, index) => (
        <div key={index} className="made-up-modifier">
          <Stepper
            label={`Amount ${index + 1}`}
            hideLabel
            {...MODIFIER}
            value={modifier.amount}
            onChange={(amount) => set(withItemAt(modifiers, index, { ...modifier, amount }))}
          />
          <Select
            label={`Applies to ${index + 1}`}
            hideLabel
            options={TAGS}
            value={modifier.on}
            onChange={(on) => set(withItemAt(modifiers, index, { ...modifier, on }))}
          />
          <IconButton
            icon="close"
            label={`Remove modifier ${index + 1}`}
            onClick={() => set(withoutItemAt(modifiers, index))}
          />
        </div>
      ))}
      {modifiers.length < LIMITS.modifiersPerCondition && (
        <div>
          <Button small icon="plus" onClick={() => set([...modifiers, { amount: 2, on: 'defense' }])}>
            Add a modifier
          </Button>
        </div>
      )}
      <Disclosure summary="Limits" startOpen={limits.length > 0}>
        <PickMany
          label="Whoever has it"
          options={wordOptions(HINDRANCE_IDS, (each) => capitalise(HINDRANCES[each]))}
          values={limits}
          onChange={(next) => change({ limits: ifAny(next) })}
        />
      </Disclosure>
    </>
  );
}
