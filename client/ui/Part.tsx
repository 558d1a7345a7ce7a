import {
  Component,
  createContext,
  createElement,
  use,
  useEffect,
  type ComponentType,
  type ReactNode,
} from 'react';
import { useReloadWhenSafe } from '../browser/reload.ts';
import { Button } from './Button.tsx';
import { fetchSoon, lazyCode, MissingFile, useCode, type LazyCode } from './lazy-code.ts';
import { Notice } from './Notice.tsx';
import { Progress } from './Progress.tsx';
import { useHasLasted } from './useHasLasted.ts';

interface BoundaryProps {
  fallback: (error: unknown, retry: () => void) => ReactNode;
  children: ReactNode;
}

export class Boundary extends Component<BoundaryProps, { failure?: { error: unknown } }> {
  override state: { failure?: { error: unknown } } = {};

  static getDerivedStateFromError = (error: unknown) => ({ failure: { error } });

  override render() {
    const { failure } = this.state;
    const retry = () => this.setState({ failure: undefined });
    return failure ? this.props.fallback(failure.error, retry) : this.props.children;
  }
}

function Outdated() {
  useReloadWhenSafe();
  return (
    <Notice role="status" icon="repeat">
      This part needs a fresh page. It will reload by itself, once nothing is waiting to be sent or saved.
    </Notice>
  );
}

const RETRY_MS = 5000;

function Broken({ retry }: { retry: () => void }) {
  const isDue = useHasLasted(true, RETRY_MS);
  useEffect(() => {
    if (isDue) retry();
  }, [isDue, retry]);
  return (
    <Notice tone="red" role="status">
      <p>This part could not be shown. The table is safe, and the rest of the page works.</p>
      <Button small icon="repeat" onClick={retry}>
        Try again
      </Button>
    </Notice>
  );
}

const showFailure = (error: unknown, retry: () => void) =>
  error instanceof MissingFile ? <Outdated /> : <Broken retry={retry} />;

const SLOW_MS = 2000;

function Loading() {
  return <Progress label={useHasLasted(true, SLOW_MS) ? 'Waiting for the server' : 'Loading'} />;
}

const LOADING = <Loading />;
const LoadingContext = createContext<ReactNode>(null);

/** What the `Part` around it shows in place of code that is on its way. */
const Pending = () => use(LoadingContext);

/** A part of the page that can be slow or fail on its own, and takes nothing else with it. */
export function Part({ loading = LOADING, children }: { loading?: ReactNode; children: ReactNode }) {
  return (
    <Boundary fallback={showFailure}>
      <LoadingContext value={loading}>{children}</LoadingContext>
    </Boundary>
  );
}

const partOf = <Props extends object>(code: LazyCode<ComponentType<Props>>) =>
  function Lazy(props: Props) {
    const Loaded = useCode(code);
    return Loaded ? createElement(Loaded, props) : <Pending />;
  };

/** A component whose code is fetched when it is first shown. Draw it inside a `Part`. */
export const lazyPart = <Props extends object>(load: () => Promise<ComponentType<Props>>) =>
  partOf(lazyCode(load));

/** The same for one that most people soon need. It is fetched as soon as the first screen has all of its own. */
export const usualPart = <Props extends object>(load: () => Promise<ComponentType<Props>>) =>
  partOf(fetchSoon(lazyCode(load)));
