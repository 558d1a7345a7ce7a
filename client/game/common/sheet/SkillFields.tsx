import { useState } from 'react';
import { capitalise, idOf, signed, spaced } from '../../../../shared/english.ts';
import {
  atRest,
  bonusPartsOf,
  checkName,
  levelOf,
  mayTry,
  mostRanksAt,
  ranksInSkill,
  SKILL_IDS,
  SKILLS,
  skillsOf,
  sum,
  type Check,
  type Sheet,
  type SkillId,
} from '../../../../shared/game/client.ts';
import { withSuffix } from '../../../../shared/names.ts';
import { AddField, Fieldset, given, Select, Stepper, wordOptions } from '../../../ui/fields/index.ts';
import { Button, Disclosure } from '../../../ui/index.ts';
import type { Editing } from './BasicFields.tsx';

const SPECIALISED = SKILL_IDS.filter((id) => SKILLS[id].specialties);

export function withRanks(
  { skills, concentrationRanks }: Sheet,
  skill: Check,
  ranks: number,
): Partial<Sheet> {
  return {
    skills: given({ ...skills, [skill]: ranks || undefined }) as Sheet['skills'],
    // A typed total of ranks would hide the change.
    concentrationRanks: skill === 'concentration' ? undefined : concentrationRanks,
  };
}

/** Craft, Knowledge and Perform are taken in a specialty, which may be the player's own. */
export function SpecialtyField({ onAdd }: { onAdd: (skill: Check) => void }) {
  const [kind, setKind] = useState<SkillId>('knowledge');
  return (
    <Disclosure summary="Add a specialty">
      <Select label="Skill" options={wordOptions(SPECIALISED)} value={kind} onChange={setKind} />
      <div className="chips">
        {SKILLS[kind].specialties?.map((each) => (
          <Button key={each} small icon="plus" onClick={() => onAdd(`${kind}:${each}`)}>
            {capitalise(spaced(each))}
          </Button>
        ))}
      </div>
      <AddField
        label="Or one of your own"
        verb="Add specialty"
        onAdd={(words) => idOf(words) && onAdd(withSuffix(`${kind}:${idOf(words)}`, ''))}
      />
    </Disclosure>
  );
}

export function SkillFields({ sheet, change }: Editing) {
  // A row stays while its ranks pass through 0.
  const [added, setAdded] = useState(() => skillsOf(sheet));
  const plain = SKILL_IDS.filter((id) => !SPECIALISED.includes(id));
  const skills = [...new Set([...plain, ...added, ...skillsOf(sheet)])].sort();
  const character = atRest(sheet);
  return (
    <Fieldset
      label="Ranks in each skill"
      hint={`At this level, no skill should pass ${mostRanksAt(levelOf(sheet))} ranks.`}
    >
      <ul>
        {skills.map((skill) => (
          <li key={skill} className="sheet-row">
            <div>
              <strong className="story">{checkName(skill)}</strong>{' '}
              <span className="hint">
                {mayTry(character, skill) ? signed(sum(bonusPartsOf(character, skill))) : 'needs a rank'}
              </span>
            </div>
            <Stepper
              label={`Ranks in ${checkName(skill)}`}
              hideLabel
              min={0}
              max={100}
              value={ranksInSkill(sheet, skill)}
              onChange={(ranks) => change(withRanks(sheet, skill, ranks))}
            />
          </li>
        ))}
      </ul>
      <SpecialtyField
        onAdd={(skill) => {
          setAdded([...added, skill]);
          change(withRanks(sheet, skill, ranksInSkill(sheet, skill) || 1));
        }}
      />
    </Fieldset>
  );
}
