import { useSeat } from '../../table/index.ts';
import { Part } from '../../ui/index.ts';
import { Feed } from '../feed/Feed.tsx';
import { TalkBox } from '../feed/TalkBox.tsx';

export function LiveStory({ filter }: { filter: string }) {
  const { you, canAct } = useSeat();
  return (
    <>
      <Part>
        <Feed filter={filter} />
      </Part>
      <div hidden={!canAct}>{you.role !== 'spectator' && <TalkBox />}</div>
    </>
  );
}
