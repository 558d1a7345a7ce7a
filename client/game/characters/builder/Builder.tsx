import { useEffect, useRef, useState } from 'react';
import { capitalise, counted, listed } from '../../../../shared/english.ts';
import {
  budgetsOf,
  firstRoleOf,
  mostRanksAt,
  problemsWith,
  usualKiPool,
  type Sheet,
} from '../../../../shared/game/client.ts';
import { READY_HEROES } from '../../../../shared/game/topics/characters/ready-heroes.ts';
import { useCommand } from '../../../table/index.ts';
import { Button, Form, FormActions, Notice, Submit } from '../../../ui/index.ts';
import { edited, FIRST_DRAFT, sheetOf } from './heroDraft.ts';
import {
  AbilityStep,
  BackgroundStep,
  Cards,
  FeatStep,
  GearStep,
  NameStep,
  RoleStep,
  SkillStep,
} from './steps.tsx';
import '../../common/sheet/SheetForm.css';
import './Builder.css';

const STEPS = [
  { title: 'Background', Fields: BackgroundStep },
  { title: 'Role', Fields: RoleStep },
  { title: 'Abilities', Fields: AbilityStep, budget: 'abilities' },
  { title: 'Skills', Fields: SkillStep, budget: 'skills' },
  { title: 'Feats and powers', Fields: FeatStep, budget: 'feats' },
  { title: 'Gear', Fields: GearStep },
  { title: 'Name', Fields: NameStep },
] as const;

const BLANK_SHEET: Sheet = { name: '', levels: { adept: 1 }, ki: { max: usualKiPool(1) } };

/** What is left of one budget, or how far it is overspent. Skills are counted whole, as they are chosen. */
function describeLeft(
  sheet: Sheet,
  budget: keyof ReturnType<typeof budgetsOf>,
): { words: string; left: number } {
  const { of, spent } = budgetsOf(sheet)[budget];
  const left = Math.trunc((of - spent) / (budget === 'skills' ? mostRanksAt(1) : 1));
  const unit = { abilities: 'point', skills: 'skill', feats: 'feat' }[budget];
  return { left, words: `${counted(Math.abs(left), unit)} ${left < 0 ? 'too many' : 'left'}` };
}

interface BuilderProps {
  onWholeSheet: (sheet: Sheet, isEdited: boolean) => void;
  onDone: () => void;
}

/** H7: it counts and warns, and never blocks. */
export function Builder({ onWholeSheet, onDone }: BuilderProps) {
  const { send, pending, refusal } = useCommand();
  const [draft, setDraft] = useState(FIRST_DRAFT);
  const sheet = sheetOf(draft);
  const [index, setIndex] = useState(-1);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [index]);
  const create = async (made: Sheet) => (await send({ type: 'CreateCharacter', sheet: made })) && onDone();
  const step = STEPS[index];
  const isEdited = draft !== FIRST_DRAFT;

  if (!step) {
    const cards = READY_HEROES.map((hero) => ({
      value: hero,
      name: hero.name,
      lines: [`${capitalise(hero.background ?? '')} ${firstRoleOf(hero) ?? ''}`, hero.notes ?? ''],
    }));
    return (
      <Form className="stack builder" edited={isEdited} pending={pending} onSubmit={() => setIndex(0)}>
        <h3 ref={heading} tabIndex={-1}>
          Take one who is ready
        </h3>
        <Cards label="Ready-made heroes" cards={cards} onPick={(hero) => void create(hero)} />
        <FormActions refusal={refusal}>
          <Button onClick={() => onWholeSheet(isEdited ? sheet : BLANK_SHEET, isEdited)}>
            Sheet or file
          </Button>
          <Submit icon="next">Make my own</Submit>
        </FormActions>
      </Form>
    );
  }

  const isLast = index === STEPS.length - 1;
  const unspent = STEPS.flatMap((each) => ('budget' in each ? describeLeft(sheet, each.budget) : [])).filter(
    ({ left }) => left > 0,
  );
  const warnings = [
    ...problemsWith(sheet),
    ...(isLast && unspent.length > 0 ? [`You have ${listed(unspent.map(({ words }) => words))}.`] : []),
  ];
  return (
    <Form
      className="stack builder"
      edited={isEdited}
      pending={pending}
      onSubmit={() => (isLast ? create(sheet) : setIndex(index + 1))}
    >
      <h3 ref={heading} tabIndex={-1}>
        {step.title}{' '}
        <small>
          Step {index + 1} of {STEPS.length}
        </small>
      </h3>
      <step.Fields sheet={sheet} change={(fields) => setDraft(edited(draft, fields))} />
      <FormActions refusal={refusal}>
        {warnings.length > 0 && <Notice>{warnings.join(' ')}</Notice>}
        <b className="grow story" role="status">
          {'budget' in step && describeLeft(sheet, step.budget).words}
        </b>
        <Button icon="back" onClick={() => setIndex(index - 1)}>
          Back
        </Button>
        <Submit icon={isLast ? 'check' : 'next'} pending={isLast ? pending : undefined}>
          {isLast ? 'Create character' : 'Next'}
        </Submit>
      </FormActions>
    </Form>
  );
}
