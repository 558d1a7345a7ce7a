import { use, useCallback, useSyncExternalStore, type ComponentType, type ReactNode } from 'react';
import type { CharacterView, Sheet } from '../../shared/game/client.ts';
import { memoized } from '../../shared/memoized.ts';
import { lazyCode, Part, useCode } from '../ui/index.ts';
import { useTable } from './context.ts';
import type { CommandType } from './descriptor.ts';
import type { Kind, KindParts, KindProps } from './kind.ts';
import { ScreensContext, type Screens } from './screens.tsx';

const partsOf = memoized((kind: Kind) => lazyCode(kind.load));

const kindsIn = memoized((all: readonly Screens[]) => all.flatMap(({ kind }) => kind ?? []));

/** Gives someone's kind. An ordinary character has none. */
export function useKindOf() {
  const all = use(ScreensContext);
  return (one: CharacterView | Sheet | undefined) => one && all.find(({ kind }) => kind?.has(one))?.kind;
}

/** Tells whether a type of command may name someone. */
export function useTakes() {
  const kindOf = useKindOf();
  return (character: CharacterView | undefined, type: CommandType) =>
    kindOf(character)?.takes.includes(type) ?? true;
}

/** The kinds that are at the table, as far as they have been loaded. */
export function useKinds(): { kinds: (Kind & KindParts)[]; areLoaded: boolean } {
  const everyone = Object.values(useTable().state.characters);
  const all = kindsIn(use(ScreensContext));
  const subscribe = useCallback(
    (listener: () => void) => {
      const stops = all.map((kind) => partsOf(kind).outcome.subscribe(listener));
      return () => stops.forEach((stop) => stop());
    },
    [all],
  );
  const present = all.filter((kind) => everyone.some(kind.has));
  const count = useSyncExternalStore(subscribe, () => present.filter((kind) => partsOf(kind).read()).length);
  const kinds = present.flatMap((kind) => {
    const parts = partsOf(kind).read();
    return parts ? { ...kind, ...parts } : [];
  });
  return { kinds, areLoaded: count === present.length };
}

function Loaded({ kind, name, props }: { kind: Kind; name: keyof KindProps; props: object }) {
  const Own = useCode(partsOf(kind))?.[name] as ComponentType | undefined;
  return Own && <Own {...props} />;
}

type StandInProps<Name extends keyof KindProps> = KindProps[Name] & {
  name: Name;
  of: CharacterView | Sheet | undefined;
  children?: ReactNode;
};

/** Its children, unless it is `of` someone whose kind has its own part of that name. */
export function StandIn<Name extends keyof KindProps>({ name, of, children, ...props }: StandInProps<Name>) {
  const kind = useKindOf()(of);
  return kind ? (
    <Part loading={null}>
      <Loaded {...{ kind, name, props }} />
    </Part>
  ) : (
    children
  );
}
