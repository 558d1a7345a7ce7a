import { useState } from 'react';
import {
  backgroundOf,
  featKeys,
  featName,
  FEATS,
  isOpenTo,
  missingForFeat,
  MOST_WEALTH,
  ranksOf,
  readFeat,
  wealthOf,
  type Feat,
  type Sheet,
} from '../../../../shared/game/client.ts';
import { AddField, Fieldset, ifAny, TextField, withItemAt, withoutItemAt } from '../../../ui/fields/index.ts';
import { Badge, IconButton } from '../../../ui/index.ts';
import type { Editing } from './BasicFields.tsx';
import { FeatChoiceField } from './FeatChoiceField.tsx';
import { newFeat } from './newFeat.ts';

/** Wealthy adds to a Wealth that has been written down since, as it does to a new hero's. */
function withFeats(sheet: Sheet, feats: string[]): Partial<Sheet> {
  const startingWith = (list?: string[]) => wealthOf({ ...sheet, feats: list, wealth: undefined });
  const wealth =
    sheet.wealth === undefined
      ? undefined
      : Math.min(MOST_WEALTH, Math.max(0, sheet.wealth + startingWith(feats) - startingWith(sheet.feats)));
  return { feats: ifAny(feats), wealth };
}

function FeatWords({ sheet, written, feat }: { sheet: Sheet; written: string; feat?: Feat }) {
  const missing = feat && missingForFeat(sheet, feat);
  return (
    <div>
      <strong className="story">{written}</strong>{' '}
      {missing && (
        <Badge tone="gold" icon="warning">
          Needs {missing}
        </Badge>
      )}
      <p className="hint">
        {feat?.text} {(feat?.gmJudges ?? !feat) && <i>The GM judges this.</i>}
      </p>
    </div>
  );
}

export function FeatFields({ sheet, change }: Editing) {
  // One that was typed with a rank gets a line for each.
  const feats = (sheet.feats ?? []).flatMap((each) => (ranksOf(each) > 1 ? featKeys(each) : each));
  const [search, setSearch] = useState('');
  const set = (next: string[]) => change(withFeats(sheet, next));
  const timesTaken = (feat: Feat) => feats.filter((each) => readFeat(each)?.feat === feat).length;
  const sought = search.trim().toLowerCase();
  const isFree = (feat: Feat) => backgroundOf(sheet)?.oneFreeOf?.includes(feat.id);
  const offered = FEATS.filter((feat) => feat.choice !== undefined || timesTaken(feat) < (feat.stacks ?? 1))
    .filter((feat) =>
      sought
        ? `${feat.name} ${feat.text}`.toLowerCase().includes(sought)
        : isOpenTo(sheet, feat) || isFree(feat),
    )
    // A role's own feats come first, and last those that Retcon leaves to the GM.
    .sort(
      (one, other) =>
        Number(one.gmJudges ?? 0) - Number(other.gmJudges ?? 0) ||
        Number(one.lists.includes('general')) - Number(other.lists.includes('general')),
    );
  return (
    <>
      {feats.length > 0 && (
        <ul aria-label="Feats taken">
          {feats.map((written, index) => {
            const feat = readFeat(written)?.feat;
            return (
              <li key={index} className="sheet-row with-button">
                <div className="stack tight">
                  <FeatWords sheet={sheet} written={feat?.name ?? written} feat={feat} />
                  <FeatChoiceField
                    sheet={sheet}
                    value={written}
                    onChange={(next) => set(withItemAt(feats, index, next))}
                  />
                </div>
                <IconButton
                  small
                  icon="close"
                  label={`Remove ${featName(written)}`}
                  onClick={() => set(withoutItemAt(feats, index))}
                />
              </li>
            );
          })}
        </ul>
      )}
      <Fieldset label="Add a feat">
        <TextField
          label="Search all feats"
          hideLabel
          placeholder="Search all feats"
          value={search}
          onChange={setSearch}
        />
        <ul className="feat-list" aria-label="Feats on offer" tabIndex={0}>
          {offered.map((feat) => (
            <li key={feat.id} className="sheet-row with-button">
              <FeatWords sheet={sheet} written={feat.name} feat={feat} />
              <IconButton
                small
                variant="plain"
                icon="plus"
                label={`Add ${feat.name}`}
                onClick={() => set([...feats, newFeat(sheet, feat)])}
              />
            </li>
          ))}
          {offered.length === 0 && <li className="hint">No feat has those words.</li>}
        </ul>
        <AddField
          label="Another feat, for the GM to apply"
          verb="Add feat"
          onAdd={(typed) => set([...feats, ...featKeys(typed)])}
        />
      </Fieldset>
    </>
  );
}
