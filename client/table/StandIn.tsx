import { use, type ComponentType, type ReactNode } from 'react';
import type { CharacterView, Sheet } from '../../shared/game/client.ts';
import { memoized } from '../../shared/memoized.ts';
import { fetchPart, Part } from '../ui/index.ts';
import { useTable } from './context.ts';
import type { CommandType } from './descriptor.ts';
import type { Kind, KindParts, KindProps } from './kind.ts';
import { ScreensContext } from './screens.tsx';

const partsOf = memoized((kind: Kind) => fetchPart(kind.load));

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

/** The kinds that are at the table. It suspends until they are loaded. */
export function useKinds() {
  const everyone = Object.values(useTable().state.characters);
  const kinds: (Kind & KindParts)[] = [];
  for (const { kind } of use(ScreensContext))
    if (kind && everyone.some(kind.has)) kinds.push({ ...kind, ...use(partsOf(kind)) });
  return kinds;
}

function Loaded({ kind, name, props }: { kind: Kind; name: keyof KindProps; props: object }) {
  const Own = use(partsOf(kind))[name] as ComponentType;
  return <Own {...props} />;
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
