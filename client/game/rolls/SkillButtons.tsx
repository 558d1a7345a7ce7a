import { signed } from '../../../shared/english.ts';
import { bonusPartsOf, checkName, isTrained, sum } from '../../../shared/game/client.ts';
import { skillChoices } from '../../table/index.ts';
import { Button, IconButton } from '../../ui/index.ts';
import type { Actor } from '../common/controls/useActor.ts';
import './SkillButtons.css';

/** One press rolls a skill. The button beside it asks for a Difficulty, an opponent or taking 10 first. */
export function SkillButtons({ actor: { character, open, roll, pending } }: { actor: Actor }) {
  const skills = skillChoices(character.sheet).filter((skill) => isTrained(character, skill));
  // An adept's Concentration is rolled for them, and alone it is not worth a heading.
  if (skills.every((skill) => skill === 'concentration')) return null;
  return (
    <div className="stack tight">
      <span className="eyebrow">Skills</span>
      <ul className="skill-buttons" aria-label="Skills">
        {skills.map((check) => {
          const command = { type: 'RollCheck', characterId: character.id, check } as const;
          const [name, bonus] = [checkName(check), signed(sum(bonusPartsOf(character, check)))];
          return (
            <li key={check}>
              <Button
                small
                aria-label={`Roll ${name} ${bonus}`}
                pending={pending}
                onClick={() => roll(command)}
              >
                {name} <b>{bonus}</b>
              </Button>
              <IconButton
                small
                variant="plain"
                icon="more"
                label={`${name} options`}
                onClick={() => open(command)}
              />
            </li>
          );
        })}
      </ul>
    </div>
  );
}
