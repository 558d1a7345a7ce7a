import { useState } from 'react';
import { counted, listed } from '../../../shared/english.ts';
import {
  atRest,
  changedSheet,
  differences,
  HERO_ROLES,
  leftOfLevel,
  levelOf,
  maxKiOf,
  mergeEdit,
  openChoices,
  problemsWith,
  raisesAbility,
  ROLE_TEXTS,
  withLevelIn,
  type Command,
  type HeroRole,
  type Sheet,
} from '../../../shared/game/client.ts';
import type { OfType } from '../../../shared/unions.ts';
import type { Draft } from '../../table/index.ts';
import { given, PickOne, wordOptions } from '../../ui/fields/index.ts';
import { Tabs } from '../../ui/fields/Tabs.tsx';
import { Badge } from '../../ui/index.ts';
import { CommandForm, Odds } from '../common/forms/index.ts';
import { AbilityFields, GoodSaveField } from '../common/sheet/BasicFields.tsx';
import { FeatFields } from '../common/sheet/FeatFields.tsx';
import { TradeField } from '../common/sheet/GearFields.tsx';
import { PowerChoices } from '../common/sheet/PowerChoices.tsx';
import { SkillFields } from '../common/sheet/SkillFields.tsx';
import { allTotals } from '../common/totals.ts';
import '../common/sheet/SheetForm.css';

type Choices = NonNullable<OfType<Command, 'GainLevel'>['sheet']>;

const PAGES = { Feats: FeatFields, Powers: PowerChoices, Skills: SkillFields, Abilities: AbilityFields };
type Page = keyof typeof PAGES;

/** "Attack +4 → +5" */
function changesBetween(old: Sheet, next: Sheet): string[] {
  const was = new Map(
    allTotals(atRest(old))
      .flat()
      .map(({ name, value }) => [name, value]),
  );
  const now = allTotals(atRest(next))
    .flat()
    .filter(({ name, value }) => was.get(name) !== value);
  return [
    ...new Set(
      now.map(({ name, value }) =>
        was.has(name) ? `${name} ${was.get(name) ?? ''} → ${value}` : `${name} ${value}`,
      ),
    ),
    ...(maxKiOf(next) > 0 ? [`Ki ${maxKiOf(old)} → ${maxKiOf(next)}`] : []),
  ];
}

export function LevelForm({ character, command, change, rolls }: Draft<'GainLevel'>) {
  const [page, setPage] = useState<Page>('Feats');
  const { sheet: old, ki } = character;
  const grown = withLevelIn(old, command.role);
  const sheet = changedSheet(grown, mergeEdit(grown, command.from ?? {}, command.sheet ?? {}));
  function choicesFor(base: Sheet, fields: Partial<Sheet>) {
    const { levels, firstRole } = base;
    const { from, to } = differences(base, { ...sheet, levels, firstRole, ...fields });
    return { sheet: given(to as Choices), from: given(from as Choices) };
  }
  const edit = (fields: Partial<Sheet>) => change(choicesFor(grown, fields));
  function switchTo(role: HeroRole) {
    const next = withLevelIn(old, role);
    change({ role, ...choicesFor(next, openChoices(next, sheet)) });
  }

  const left = (what: 'abilities' | 'skills' | 'feats') => leftOfLevel(old, sheet, what);
  const level = levelOf(sheet);
  const mayCast = Boolean(sheet.levels.adept ?? sheet.levels.generalist);
  const pages = (Object.keys(PAGES) as Page[]).filter(
    (each) => (each !== 'Powers' || mayCast) && (each !== 'Abilities' || raisesAbility(level)),
  );
  const shown = pages.includes(page) ? page : 'Feats';
  const Fields = PAGES[shown];
  const toChoose = [
    counted(left('feats'), mayCast ? 'feat or power' : 'feat', mayCast ? 'feats or powers' : 'feats'),
    counted(left('skills'), 'skill rank'),
    raisesAbility(level) && counted(left('abilities'), 'ability point'),
  ];
  const problems = problemsWith(sheet).filter(
    (problem) => !problem.endsWith('too many.') && !problemsWith(old).includes(problem),
  );
  const warnings = [
    ...problems,
    ki.tries > 0 &&
      ki.max > 0 &&
      `${counted(ki.tries, 'unused Ki try', 'unused Ki tries')} will not carry over.`,
  ];
  return (
    <CommandForm
      verb={`Become level ${level}`}
      icon="check"
      summary={`Left to choose: ${listed(toChoose.filter((each) => each !== false))}`}
      warning={warnings.filter(Boolean).join(' ')}
    >
      <div className="sheet-form with-aside">
        <div className="stack">
          <PickOne
            label="In which role"
            hint={ROLE_TEXTS[command.role]}
            options={wordOptions(HERO_ROLES)}
            value={command.role}
            onChange={switchTo}
          />
          <section className="stack tight" aria-label="What changes">
            <h3 className="eyebrow">What changes</h3>
            <div className="chips">
              {changesBetween(old, sheet).map((each) => (
                <Badge key={each} tone="green">
                  {each}
                </Badge>
              ))}
            </div>
          </section>
          <Tabs label="What to choose" tabs={wordOptions(pages)} value={shown} onChange={setPage}>
            <Fields sheet={sheet} change={edit} />
          </Tabs>
        </div>
        <div className="stack">
          <GoodSaveField sheet={sheet} change={edit} />
          <TradeField sheet={sheet} change={edit} />
          <Odds rolls={rolls} />
        </div>
      </div>
    </CommandForm>
  );
}
