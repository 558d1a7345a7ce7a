import { Component, lazy, Suspense, useEffect, type ComponentType, type ReactNode } from 'react';
import { useReloadWhenSafe } from '../browser/reload.ts';
import { untilServerIsUp } from '../browser/site.ts';
import { Button } from './Button.tsx';
import { Notice } from './Notice.tsx';
import { Progress } from './Progress.tsx';
import { useHasLasted } from './useHasLasted.ts';

/** The server is there and a part's file is not, which is what an upgrade does to an open page. */
class MissingFile extends Error {}

/** Fetches code that the first load does without. Wait for it inside a `Part`. */
export async function fetchPart<Code>(load: () => Promise<Code>): Promise<Code> {
  // A browser remembers a failed import for the life of the page, so none is tried while it must fail.
  await untilServerIsUp();
  return load().catch((cause: unknown) => Promise.reject(new MissingFile('', { cause })));
}

/** A component whose code is fetched when it is first shown. Draw it inside a `Part`. */
export const lazyPart = <Props,>(load: () => Promise<ComponentType<Props>>) =>
  lazy(async () => ({ default: await fetchPart(load) }));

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

/** A part of the page that can be slow or fail on its own, and takes nothing else with it. */
export function Part({ loading = LOADING, children }: { loading?: ReactNode; children: ReactNode }) {
  return (
    <Boundary fallback={showFailure}>
      <Suspense fallback={loading}>{children}</Suspense>
    </Boundary>
  );
}
