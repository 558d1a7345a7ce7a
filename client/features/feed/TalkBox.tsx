import { useMemo, useRef, useState } from 'react';
import { LIMITS } from '../../../shared/limits.ts';
import { useObserved } from '../../browser/observable.ts';
import { stored } from '../../browser/stored.ts';
import { linkOf } from '../../browser/visits.ts';
import { useCommand, useSend, useLive, useTable } from '../../table/index.ts';
import { bind, NameField, Select, TextArea } from '../../ui/fields/index.ts';
import {
  Button,
  classes,
  directionOf,
  Form,
  IconButton,
  isComposing,
  lazyPart,
  useOpenDialog,
  RefusalNotice,
} from '../../ui/index.ts';
import { readLine, typingOf, type TalkOptions } from './talk.ts';
import { Typists } from './Typists.tsx';
import './TalkBox.css';

const ShowPicture = lazyPart(
  async () => (await import('../pictures/ShowPictureDialog.tsx')).ShowPictureDialog,
);

const MOST_ROWS = 5;
const TYPING_EVERY_MS = 1000;

const COMMON_DICE = ['d6', '2d6', 'd10', 'd20', 'd%'];

/** The line being typed and whom it is for. They are kept together, or a reload would make a whisper public. */
function useTalkDraft() {
  const { tableId, token } = useTable().access;
  const key = `line:${tableId}:${linkOf(token)}`;
  const draft = useMemo(
    () => stored(key, { text: '', to: '', rolling: false, speaker: '', alias: '' }, 'sessionStorage'),
    [key],
  );
  const current = useObserved(draft);
  const change = (fields: Partial<typeof current>) => draft.set({ ...draft.get(), ...fields });
  return { ...current, field: bind(current, change).field, change, isEmpty: () => draft.get().text === '' };
}

/** Everyone who will see a line or a roll, for each choice. The GM sees them all. */
function useAudiences(to: string) {
  const { state, you, isGm } = useTable();
  const others = Object.values(state.seats).filter(({ id }) => you.role !== 'player' || id !== you.seatId);
  const audiences = [
    { value: '', label: 'To everyone' },
    { value: 'gm', label: isGm ? 'To you alone' : 'To the GM' },
    ...others.map(({ id, name }) => ({ value: id, label: `To ${name}${isGm ? '' : ' and the GM'}` })),
  ];
  // A whisper to someone who has left must be refused, and never fall back to the whole table.
  const hasLeft = !audiences.some(({ value }) => value === to);
  return hasLeft ? [...audiences, { value: to, label: 'To someone who has left' }] : audiences;
}

const [NARRATOR, SOMEONE_ELSE] = ['narrator', 'someone else'];

/** Whom a line can be spoken as. */
function useSpeakers(speaker: string) {
  const { you, isGm } = useTable();
  const live = useLive();
  const own = you.role === 'player' ? live.state?.seats[you.seatId]?.characterIds : undefined;
  const characters = Object.values(live.state?.characters ?? {}).filter(
    ({ id }) => isGm || own?.includes(id),
  );
  const speakers = [
    { value: '', label: isGm ? 'As the GM' : 'As yourself' },
    ...(isGm
      ? [
          { value: NARRATOR, label: 'Narrate' },
          { value: SOMEONE_ELSE, label: 'As someone else…' },
        ]
      : []),
    ...characters.map(({ id, name }) => ({
      value: id,
      label: `As ${name}${live.state?.hidden.includes(id) ? ', unseen' : ''}`,
    })),
  ];
  return speakers.some(({ value }) => value === speaker)
    ? speakers
    : [...speakers, { value: speaker, label: 'As someone who has left' }];
}

function voiceOf(speaker: string, alias: string): TalkOptions['voice'] {
  if (speaker === SOMEONE_ELSE) return { as: alias.trim() || 'Someone' };
  return speaker === NARRATOR ? 'narrator' : speaker ? { characterId: speaker } : undefined;
}

export function TalkBox() {
  const { state, connection, isGm } = useTable();
  const openDialog = useOpenDialog();
  const signalledAt = useRef(-Infinity);
  const { send, pending, refusal, dismiss } = useCommand();
  const sendLine = useSend();
  const input = useRef<HTMLTextAreaElement>(null);
  const { text, to, rolling, speaker, alias, change, field, isEmpty } = useTalkDraft();
  const [problem, setProblem] = useState<string>();
  const audiences = useAudiences(to);
  const speakers = useSpeakers(speaker);

  function showTyping(line: string) {
    const typing = typingOf(line, to || undefined);
    if (!typing || performance.now() - signalledAt.current < TYPING_EVERY_MS) return;
    signalledAt.current = performance.now();
    connection.signal(typing);
  }

  async function submit() {
    if (!text.trim()) return;
    const reading = readLine(text, { to: to || undefined, rolling, voice: voiceOf(speaker, alias) }, state);
    if ('problem' in reading) {
      setProblem(reading.problem);
      return;
    }
    // The box is free for the next line at once. A refused one comes back to it, or if it is in use, to the page's notices.
    change({ text: '' });
    const outcome = await sendLine({ command: reading }, isEmpty);
    if (outcome?.type === 'ack' || outcome?.type === 'expired' || !isEmpty()) return;
    change({ text, to, rolling, speaker, alias });
    setProblem(outcome?.message);
  }

  return (
    <Form
      className={classes('talk-box', to && 'private')}
      aria-label="Talk and dice"
      enterSubmits
      onSubmit={submit}
    >
      <Typists />
      <RefusalNotice message={problem ?? refusal} />
      <div className="talk-options line">
        <Button
          small
          icon="die"
          aria-pressed={rolling}
          onClick={() => {
            change({ rolling: !rolling });
            input.current?.focus();
          }}
        >
          Dice
        </Button>
        {!rolling && speakers.length > 1 && (
          <Select label="Speak as" hideLabel options={speakers} {...field('speaker')} />
        )}
        <Select label="Who sees it" hideLabel options={audiences} {...field('to')} />
        {isGm && (
          <IconButton
            small
            icon="picture"
            label="Put a picture in the story"
            onClick={() =>
              openDialog((close) => <ShowPicture to={to} audiences={audiences} onClose={close} />)
            }
          />
        )}
      </div>
      {to && (
        <p className="hint">This is only for what you send from this box, and not for rolls on a card.</p>
      )}
      {!rolling && speaker === SOMEONE_ELSE && (
        <NameField
          label="Their name"
          hideLabel
          placeholder="Their name, such as The innkeeper"
          {...field('alias')}
        />
      )}
      {rolling && (
        <div className="talk-dice">
          {COMMON_DICE.map((notation) => (
            <Button
              key={notation}
              small
              aria-label={`Roll ${notation}`}
              pending={pending}
              onClick={() => void send({ type: 'RollDice', notation, to: to || undefined })}
            >
              {notation}
            </Button>
          ))}
        </div>
      )}
      <div className="field-and-button">
        <TextArea
          ref={input}
          rows={Math.min(MOST_ROWS, text.split('\n').length)}
          dir={directionOf(text)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || isComposing(event)) return;
            // Shift and Enter start a paragraph, which dice have no use for.
            if (event.shiftKey && !rolling) return;
            event.preventDefault();
            event.currentTarget.form?.requestSubmit();
          }}
          label={rolling ? 'Dice to roll' : 'Message'}
          hideLabel
          placeholder={
            rolling
              ? 'd20+5 Stealth, 2d20kh1…'
              : speaker === NARRATOR
                ? 'What happens?'
                : to
                  ? 'Whisper…'
                  : 'Say something, /roll or /w gm'
          }
          enterKeyHint="send"
          limit={LIMITS.chatLength}
          value={text}
          onChange={(next) => {
            change({ text: next });
            showTyping(next);
            setProblem(undefined);
            dismiss();
          }}
        />
        <IconButton
          type="submit"
          variant="primary"
          icon={rolling ? 'die' : 'send'}
          label={rolling ? 'Roll' : 'Send'}
        />
      </div>
    </Form>
  );
}
