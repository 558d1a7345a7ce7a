import { capitalise, listed, titled } from '../../../../shared/english.ts';
import {
  atRest,
  BACKGROUND_IDS,
  backgroundOf,
  BACKGROUNDS,
  checkName,
  featName,
  firstRoleOf,
  HERO_ROLES,
  KEY_ABILITIES,
  levelOf,
  mostRanksAt,
  PHILOSOPHIES,
  PHILOSOPHY_RULES,
  philosophyOf,
  powerRanksOf,
  readFeat,
  ROLE_TEXTS,
  SKILL_IDS,
  skillOf,
  SKILLS,
  skillsOf,
  type Check,
} from '../../../../shared/game/client.ts';
import {
  bind,
  Fieldset,
  given,
  NameField,
  OptionalSelect,
  PickMany,
  Select,
  withItemAt,
  wordOptions,
} from '../../../ui/fields/index.ts';
import { Disclosure } from '../../../ui/index.ts';
import {
  AbilityFields,
  CoreTraitField,
  GoodSaveField,
  TemperFields,
  type Editing,
} from '../../common/sheet/BasicFields.tsx';
import { FeatChoiceField } from '../../common/sheet/FeatChoiceField.tsx';
import { FeatFields } from '../../common/sheet/FeatFields.tsx';
import { GearFields } from '../../common/sheet/GearFields.tsx';
import { PowerChoices } from '../../common/sheet/PowerChoices.tsx';
import { SpecialtyField } from '../../common/sheet/SkillFields.tsx';
import { StatBlock, Totals } from '../../common/sheet/StatBlock.tsx';
import { guardTotals } from '../../common/totals.ts';
import { isForWeapon } from './heroDraft.ts';

interface CardsProps<Value> {
  label: string;
  cards: { value: Value; name: string; lines: string[] }[];
  value?: Value;
  onPick: (value: Value) => void;
}

export function Cards<Value>({ label, cards, value, onPick }: CardsProps<Value>) {
  return (
    <div className="builder-cards" role="group" aria-label={label}>
      {cards.map((card) => (
        <button
          key={card.name}
          type="button"
          className="tile"
          aria-pressed={value === undefined ? undefined : card.value === value}
          onClick={() => onPick(card.value)}
        >
          <strong>{card.name}</strong>
          {card.lines.map((line) => (
            <span key={line}>{line}</span>
          ))}
        </button>
      ))}
    </div>
  );
}

export function BackgroundStep({ sheet, change }: Editing) {
  const cards = BACKGROUND_IDS.map((value) => {
    const { text, freeFeats, oneFreeOf, freeSkills } = BACKGROUNDS[value];
    const free = [
      ...freeSkills.map(checkName),
      ...freeFeats.map((each) => readFeat(each)?.feat.name ?? each),
      ...(oneFreeOf ? ['one more feat'] : []),
    ];
    return { value, name: capitalise(value), lines: [text, `Free: ${listed(free)}.`] };
  });
  return (
    <Cards
      label="Background"
      cards={cards}
      value={sheet.background}
      onPick={(background) => change({ background })}
    />
  );
}

export function RoleStep({ sheet, change }: Editing) {
  const cards = [...HERO_ROLES].reverse().map((value) => ({
    value,
    name: capitalise(value),
    lines: [ROLE_TEXTS[value]],
  }));
  const school = philosophyOf(sheet);
  return (
    <>
      <Cards
        label="Role"
        cards={cards}
        value={firstRoleOf(sheet)}
        onPick={(role) => change({ levels: { [role]: 1 } })}
      />
      <div className="columns choices">
        <GoodSaveField sheet={sheet} change={change} />
        <CoreTraitField sheet={sheet} change={change} />
        {powerRanksOf(sheet) > 0 && (
          <>
            <OptionalSelect
              label="Philosophy"
              options={wordOptions(PHILOSOPHIES, titled)}
              value={sheet.philosophy}
              onChange={(id) =>
                change({ philosophy: id, ...(id && { keyAbility: PHILOSOPHY_RULES[id].keyAbilities[0] }) })
              }
            />
            <Select
              label="Key ability"
              hint="It adds to all your powers."
              options={wordOptions(school?.keyAbilities ?? KEY_ABILITIES)}
              value={sheet.keyAbility ?? 'wis'}
              onChange={(keyAbility) => change({ keyAbility })}
            />
          </>
        )}
      </div>
      {school && <p className="hint">{school.text} Its own powers gain a rank, and all others lose one.</p>}
    </>
  );
}

export function AbilityStep({ sheet, change }: Editing) {
  return (
    <>
      <p className="hint">
        Str is damage and Parry. Dex is hitting and Dodge. Con is taking a blow. Int gives skills, Wis
        noticing and Will, and Cha persuading and Wealth. A score below 0 gives points back.
      </p>
      <AbilityFields sheet={sheet} change={change} />
      <Totals label="Defenses and saves" className="strip" totals={guardTotals(atRest(sheet))} />
    </>
  );
}

export function SkillStep({ sheet, change }: Editing) {
  const known = skillsOf(sheet);
  const ranks = mostRanksAt(levelOf(sheet));
  const skills = [...new Set([...SKILL_IDS.filter((id) => !SKILLS[id].specialties), ...known])].sort();
  const set = (chosen: Check[]) =>
    change({ skills: given(Object.fromEntries(chosen.map((skill) => [skill, ranks]))) });
  return (
    <>
      <PickMany
        label="Skills"
        hideLabel
        hint={`Each has ${ranks} ranks, and can power a stunt.`}
        values={known}
        onChange={set}
        options={wordOptions(
          skills,
          (skill) => `${checkName(skill)} · ${capitalise(skillOf(skill)?.ability ?? '')}`,
        )}
      />
      <SpecialtyField onAdd={(skill) => set([...known, skill])} />
    </>
  );
}

export function FeatStep(editing: Editing) {
  const { oneFreeOf } = backgroundOf(editing.sheet) ?? {};
  return (
    <>
      {oneFreeOf && (
        <p className="hint">Your free feat can be any one of {listed(oneFreeOf.map(featName), 'or')}.</p>
      )}
      {powerRanksOf(editing.sheet) > 0 && (
        <Disclosure summary="Powers, each in place of a feat" startOpen>
          <PowerChoices {...editing} />
        </Disclosure>
      )}
      <FeatFields {...editing} />
    </>
  );
}

/** Feats are chosen before gear, so those that are for one weapon are asked about again here. */
export function GearStep({ sheet, change }: Editing) {
  const { feats = [] } = sheet;
  return (
    <>
      <GearFields sheet={sheet} change={change} />
      {feats.map(
        (written, index) =>
          isForWeapon(written) && (
            <Fieldset key={index} label={`${readFeat(written)?.feat.name ?? ''} is for`}>
              <FeatChoiceField
                sheet={sheet}
                value={written}
                onChange={(next) => change({ feats: withItemAt(feats, index, next) })}
              />
            </Fieldset>
          ),
      )}
    </>
  );
}

export function NameStep({ sheet, change }: Editing) {
  return (
    <>
      <NameField label="Name" required {...bind(sheet, change).field('name')} />
      <div className="columns choices">
        <TemperFields sheet={sheet} change={change} />
      </div>
      <p className="hint">Play up to either when it costs you, and the GM awards Conviction.</p>
      <StatBlock character={atRest(sheet)} />
    </>
  );
}
