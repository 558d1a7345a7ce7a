import { capitalise } from '../../../shared/english.ts';
import { DAMAGE_LEVELS, FATIGUE_STEPS, fatiguePenalty, type WholeView } from '../../../shared/game/client.ts';
import { describeMarks } from '../../game/common/tracks.tsx';
import { useTable } from '../../table/index.ts';
import { Boxes, Section } from './parts.tsx';

/** D1, T4, D6: for each level of the damage track, what a Toughness save is missed by, and what the mark costs. */
const LEVELS = {
  1: ['1–9', ''],
  2: ['10–14', 'Lose a turn. Wounded: one action a turn'],
  3: ['15–19', 'Lose a turn, then one action a turn. Disabled: -2'],
  4: ['20+', 'Dying: Con each round. Under 10 dies, 20 stabilises'],
};

const MOST_BOXES = 16;

/** Empty boxes for a pencil, and a line on how the character stands now. */
export function PaperTracks({ character }: { character: WholeView }) {
  const { settings } = useTable().state;
  const { conviction, ki, fatigue, damage, conditions, dead } = character;
  const now = [
    dead ? 'dead' : describeMarks(damage),
    fatigue,
    ...conditions.map(({ name }) => name.toLowerCase()),
    `${conviction.current} Conviction`,
    ...(ki.max > 0 ? [`${ki.current} Ki`] : []),
  ];
  return (
    <div className="paper-tracks">
      <Section title="Damage" hint="If Toughness misses 15 + damage, mark / for non-lethal or X for lethal">
        <table>
          <tbody>
            {DAMAGE_LEVELS.map(({ level, boxes, nonLethal, lethal }) => (
              <tr key={level}>
                <td>
                  <Boxes count={boxes} />
                </td>
                <th scope="row">
                  {capitalise(nonLethal)} / {lethal}
                </th>
                <td>by {LEVELS[level][0]}</td>
                <td>{LEVELS[level][1]}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Section>
      <Section title="Fatigue and pools">
        {settings.fatigue === 'track' ? (
          <p>
            {FATIGUE_STEPS.slice(1).map((step) => (
              <span key={step} className="paper-step">
                <Boxes /> {capitalise(step)} {fatiguePenalty(step) || ''}
              </span>
            ))}
          </p>
        ) : (
          <p>Fatigue is a non-lethal mark in the lowest free box of damage.</p>
        )}
        <p>
          <span className="paper-step">
            <b>Conviction</b> <Boxes count={Math.min(MOST_BOXES, conviction.max)} />
          </span>
          {ki.max > 0 && (
            <span className="paper-step">
              <b>Ki</b> ______ of {ki.max}
            </span>
          )}
        </p>
        <p>
          <i>When printed: {now.join(', ')}.</i>
        </p>
      </Section>
    </div>
  );
}
