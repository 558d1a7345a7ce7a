import { createContext, use, type ComponentType } from 'react';
import type { CharacterView, FeedEntry, SessionView, WholeView } from '../../shared/game/client.ts';
import { memoized } from '../../shared/memoized.ts';
import { required } from '../../shared/required.ts';
import { Part } from '../ui/index.ts';
import type { Kind, Shelf } from './kind.ts';
import type { AreaProps, LayoutProps } from './mapInsets.ts';
import type { CommandType, Descriptor, NamesWho } from './descriptor.ts';

/** The places on the page that are filled from elsewhere, with the props of each. */
interface Places {
  /** On each character's card, under the conditions. */
  card: { character: CharacterView };
  /** Under the turn bar, whichever pane is open. */
  overTable: object;
  /** The middle of the screen, while there is a map. It fills its box. */
  stage: object;
  /** On the table's map: drawn on the board, and laid over its window. */
  onMap: { pressedId?: string };
  overMap: object;
  /** More buttons in the panel of whoever is pressed. */
  pressed: { character: CharacterView };
  /** In a form, where an area is placed on the map. */
  area: AreaProps;
  /** In a form, where the GM lays out a map that is not in play yet. */
  layout: LayoutProps;
  /** Under the GM's roster. */
  desk: object;

  // Where the GM's tools go, in parts of the page that players load too.
  notices: object;
  invite: { onClose: () => void };
  cardFoot: { character: WholeView };
  entry: { entry: FeedEntry };
  session: { session?: SessionView };
  subjects: {
    among?: (character: CharacterView) => boolean;
    ids: readonly string[];
    onChange: (ids: string[]) => void;
  };
}

/** What a topic adds to the page. Its `player.tsx` and its `gm.tsx` each export one, as `screens`. */
export interface Screens {
  commands?: { [Type in CommandType]?: Descriptor<Type> & NamesWho<Type> };
  places?: { [Name in keyof Places]?: ComponentType<Places[Name]> };
  kind?: Kind;
  shelf?: Shelf;
  /** The commands that the story tells as a tally, and whose many dice it folds away. */
  tallied?: CommandType[];
}

/** Those that this viewer has loaded. */
export const ScreensContext = createContext<readonly Screens[]>([]);

/** By their commands' types. A player has only those of the `player.tsx` files. */
const descriptorsOf = memoized(
  (all: readonly Screens[]) =>
    new Map(all.flatMap(({ commands = {} }) => Object.entries(commands) as [string, Descriptor][])),
);

export const useDescriptors = () => descriptorsOf(use(ScreensContext));

export const useDescriptor = (type: string) => required(useDescriptors().get(type), `descriptor for ${type}`);

export function Place<Name extends keyof Places>({ name, ...props }: { name: Name } & Places[Name]) {
  return use(ScreensContext).map(({ places }, index) => {
    const Filling = places?.[name] as ComponentType | undefined;
    return (
      Filling && (
        <Part key={index} loading={null}>
          <Filling {...props} />
        </Part>
      )
    );
  });
}
