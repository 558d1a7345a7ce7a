import { memo, useState } from 'react';
import { capitalise } from '../../../shared/english.ts';
import { useSteady, useStoryMoves, WhileShown, type StoryPlace } from '../../table/index.ts';
import { namedOptions, Select } from '../../ui/fields/index.ts';
import { IconButton, lazyPart, Part, usualPart } from '../../ui/index.ts';
import { EVERY_ENTRY } from '../feed/layout.ts';
import type { Query } from './Search.tsx';
import { usePaneFocus } from './usePaneFocus.ts';
import './StoryPane.css';

const LiveStory = usualPart(async () => (await import('./LiveStory.tsx')).LiveStory);
const Search = lazyPart(async () => (await import('./Search.tsx')).Search);
const Excerpt = lazyPart(async () => (await import('./Excerpt.tsx')).Excerpt);
const Notes = lazyPart(async () => (await import('../notes/Notes.tsx')).Notes);
const Sessions = lazyPart(async () => (await import('../sessions/Sessions.tsx')).Sessions);

const TABS = ['story', 'notes', 'sessions'] as const;

/** The story as it happens, and beside it the ways into its past. The live feed stays mounted, and keeps its place. */
export const StoryPane = memo(function StoryPane({ place }: { place: StoryPlace }) {
  const { cast } = useSteady();
  const { show } = useStoryMoves();
  const [chosen, setChosen] = useState('');
  // Kept here, so that it outlives a look at a note or a replay that it found.
  const [query, setQuery] = useState<Query>({ typed: '' });
  const { pane, onPageFocus } = usePaneFocus(place);
  const filter = chosen === EVERY_ENTRY || chosen in cast ? chosen : '';
  const { tab, from } = place;
  const isLive = tab === 'story' && from === undefined;

  return (
    <section ref={pane} className="story-pane" aria-label="Story">
      <h2 className="visually-hidden">The story</h2>
      <div className="story-head line">
        <div role="group" aria-label="Story, notes or sessions">
          {TABS.map((each) => (
            <button key={each} type="button" aria-pressed={tab === each} onClick={() => show({ tab: each })}>
              {capitalise(each)}
            </button>
          ))}
        </div>
        {isLive && (
          <Select
            label="Show entries about"
            hideLabel
            options={[
              { value: '', label: 'Everyone' },
              { value: EVERY_ENTRY, label: 'Every entry' },
              ...namedOptions(Object.values(cast)),
            ]}
            value={filter}
            onChange={setChosen}
          />
        )}
        <IconButton
          small
          icon="search"
          label="Search"
          aria-pressed={tab === 'search'}
          onClick={() => show({ tab: tab === 'search' ? 'story' : 'search' })}
        />
      </div>

      <WhileShown as="div" className="story-live" hidden={!isLive}>
        <Part>
          <LiveStory filter={filter} />
        </Part>
      </WhileShown>
      {tab !== 'story' && (
        <div
          key={tab}
          className="story-page scrolls stack"
          hidden={from !== undefined}
          role="group"
          aria-label={capitalise(tab)}
          tabIndex={0}
          onFocus={onPageFocus}
        >
          <Part>
            {place.tab === 'search' && <Search query={query} onChange={setQuery} />}
            {place.tab === 'notes' && <Notes noteId={place.noteId} at={place.at} />}
            {place.tab === 'sessions' && <Sessions chosen={place.session} />}
          </Part>
        </div>
      )}
      {from !== undefined && (
        <Part>
          <Excerpt key={from} seq={from} onBack={() => show({ ...place, from: undefined })} />
        </Part>
      )}
    </section>
  );
});
