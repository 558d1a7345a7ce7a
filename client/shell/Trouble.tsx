import { Component, type ReactNode } from 'react';
import { BASE } from '../site.ts';
import { Button } from '../ui/Button.tsx';
import { Doorway } from './Doorway.tsx';

export function DeadEnd({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Doorway title={title}>
      <p className="story">{children}</p>
      <a className="button" href={BASE}>
        Go to your tables
      </a>
    </Doorway>
  );
}

export function NeedsReload({ title }: { title: string }) {
  return (
    <Doorway title={title}>
      <p className="story">The table is safe on the server. Reload this page to carry on.</p>
      <Button variant="primary" icon="repeat" onClick={() => location.reload()}>
        Reload
      </Button>
    </Doorway>
  );
}

/** Mostly for a part that fails to load: the network is down, or an upgrade has replaced its file. */
export class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  override render() {
    return this.state.failed ? <NeedsReload title="This page has lost its place" /> : this.props.children;
  }
}
