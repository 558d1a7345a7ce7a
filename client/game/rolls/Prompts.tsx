import { signed } from '../../../shared/english.ts';
import { checkName, isWhole, type WholeView } from '../../../shared/game/client.ts';
import { SendRefusal, usePreview, useTable } from '../../table/index.ts';
import { Button, IconButton } from '../../ui/index.ts';
import { useActor } from '../common/controls/useActor.ts';
import { describeNeed, percent } from '../common/forms/Odds.tsx';
import { useOwnHeroes } from '../common/ownHeroes.ts';
import './Prompts.css';

/** A check that the GM has asked of a character, with its odds. */
export function Prompt({
  character,
  asked: { id: askId, check },
}: {
  character: WholeView;
  asked: WholeView['asked'][number];
}) {
  const { open, roll, send, pending, sender } = useActor(character);
  const command = { type: 'AnswerCheck', characterId: character.id, askId } as const;
  const [planned] = usePreview(command).result?.rolls ?? [];
  const name = checkName(check);
  return (
    <div className="prompt row" role="group" aria-label={`${character.name}’s ${name}`}>
      <div className="grow">
        <strong className="story" role="status">
          {character.name}, roll {name}
        </strong>
        <p className="hint">
          {planned &&
            [
              signed(planned.bonus ?? 0),
              describeNeed(planned),
              typeof planned.odds === 'number' && percent(planned.odds),
            ]
              .filter(Boolean)
              .join(' · ')}
        </p>
      </div>
      <Button
        small
        variant="primary"
        icon="die"
        aria-label={`Roll ${name}`}
        pending={pending}
        onClick={() => roll(command)}
      >
        Roll
      </Button>
      <IconButton small icon="more" label="Take 10, and other options" onClick={() => open(command)} />
      <IconButton
        small
        icon="close"
        label="Leave it unrolled"
        pending={pending}
        onClick={() => send({ ...command, type: 'DismissCheck' })}
      />
      <SendRefusal sender={sender} />
    </div>
  );
}

export const promptsOf = (character: WholeView) =>
  character.asked.map((asked) => (
    <Prompt key={`${character.id} ${asked.id}`} character={character} asked={asked} />
  ));

/** Above the panes, so that a player sees it whichever is open. */
export function Prompts() {
  const { canAct } = useTable();
  const prompts = useOwnHeroes().filter(isWhole).flatMap(promptsOf);
  return (
    canAct &&
    prompts.length > 0 && (
      <section className="prompts" aria-label="The GM asks">
        {prompts}
      </section>
    )
  );
}
