import { switchTheme } from '../../browser/theme.ts';
import { Icon, IconButton } from '../../ui/index.ts';
import { Wordmark } from '../../ui/page/Wordmark.tsx';
import './Home.css';
import { Start } from './Start.tsx';
import { Visits } from './Visits.tsx';

const PROMISES = [
  ['spark', 'See the odds first', 'Slide ranks between a power and Resilience, and watch both chances move.'],
  [
    'undo',
    'Take back anything',
    'Mend a slip from an hour ago. What followed is worked out again, with the same dice.',
  ],
  [
    'people',
    'One link to join',
    'No accounts and nothing to install. It fits beside your voice chat, or on a phone.',
  ],
] as const;

export function Home() {
  return (
    <div className="home">
      <header className="row spread">
        <Wordmark />
        <IconButton icon="moon" label="Switch light and dark" onClick={switchTheme} />
      </header>
      <main>
        <div className="home-pitch">
          <h1>
            What happens at the table is{' '}
            <span className="home-edit">
              <del aria-hidden="true">final.</del> <ins>a first draft.</ins>
            </span>
          </h1>
          <p className="story">
            Retcon is a live table for role-playing with powers and Ki. It rolls the dice, keeps everyone’s
            fatigue and upkeep, and writes the night down as a story that the GM can edit.
          </p>
        </div>
        <div className="home-start stack">
          <Visits />
          <Start />
        </div>
        <ul className="home-promises">
          {PROMISES.map(([icon, title, text]) => (
            <li key={title}>
              <Icon name={icon} />
              <div>
                <strong className="story">{title}</strong>
                <p className="hint">{text}</p>
              </div>
            </li>
          ))}
        </ul>
      </main>
      <footer className="hint">
        The powers rules are Open Game Content from Scratch Factory. Ki invention is by Reed Schaffer,
        modified by Glenn Dyer.
      </footer>
    </div>
  );
}
