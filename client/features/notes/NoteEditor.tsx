import { useRef, useState } from 'react';
import { LIMITS } from '../../../shared/limits.ts';
import { useStoryMoves, useTable } from '../../table/index.ts';
import { bind, NameField, TextArea } from '../../ui/fields/index.ts';
import {
  Button,
  DiscardQuestion,
  Disclosure,
  Form,
  FormActions,
  Notice,
  Submit,
  takeLostFocus,
  useTask,
} from '../../ui/index.ts';
import { PictureField } from '../pictures/PictureField.tsx';
import { NEW_NOTE, useDrafts, type NoteDraft } from './noteDrafts.ts';
import { LinkPicker } from './NoteLinks.tsx';
import { whoReads } from './readers.ts';

interface NoteEditorProps {
  noteId: string;
  draft: NoteDraft;
  onSaved: (wasMerged: boolean) => void;
}

export function NoteEditor({ noteId, draft, onSaved }: NoteEditorProps) {
  const { state, isGm } = useTable();
  const { show } = useStoryMoves();
  const { drafts, setDraft, save } = useDrafts();
  const { run, pending, refusal } = useTask();
  const [isDiscarding, setDiscarding] = useState(false);
  const { base, title, text } = draft;
  const { field } = bind(draft, (fields) => setDraft(noteId, { ...draft, ...fields }));
  const note = state.notes[noteId];
  const isChanged =
    text !== (base?.text ?? '') || title !== (base?.title ?? '') || draft.picture !== undefined;
  const kind = noteId === NEW_NOTE.private ? 'private' : isGm && noteId !== NEW_NOTE.party ? 'gm' : 'party';
  const picture = draft.picture === undefined ? (note?.picture ?? null) : draft.picture;
  const box = useRef<HTMLDivElement>(null);

  function insert(link: string) {
    const area = box.current?.querySelector('textarea');
    if (!area) return;
    area.setRangeText(link, area.selectionStart, area.selectionEnd, 'end');
    setDraft(noteId, { ...draft, text: area.value });
    area.focus();
  }

  async function submit() {
    if (note && !isChanged && !draft.sent) {
      discard();
      return;
    }
    const saved = await run(() => save(noteId));
    if (!saved) return;
    onSaved(saved.wasMerged);
    show({ tab: 'notes', noteId: saved.noteId });
  }

  function discard() {
    setDraft(noteId, undefined);
    if (!note) show({ tab: 'notes' });
  }

  /** For a note that was removed while it was being edited. It may have been private, so the new one is. */
  function makeNew() {
    const key = NEW_NOTE[isGm ? 'gm' : 'private'];
    setDraft(key, { title, text: [drafts[key]?.text, text].filter(Boolean).join('\n\n') });
    setDraft(noteId, undefined);
    show({ tab: 'notes', noteId: key });
  }

  return (
    <Form aria-label="Note" pending={pending} onSubmit={submit}>
      <NameField ref={base ? undefined : takeLostFocus} label="Title" required {...field('title')} />
      <div ref={box}>
        <TextArea
          ref={base && takeLostFocus}
          label="Text"
          rows={10}
          hint={`${note || !base ? whoReads(note ?? { kind }, state, isGm) : ''} You can use **bold**, *italics*, # headings, - lists, [links](https://…) and [[Another note]].`}
          limit={LIMITS.pageLength}
          {...field('text')}
        />
      </div>
      <LinkPicker noteId={noteId} onPick={insert} />
      {isGm && (
        <Disclosure summary={picture ? 'Change the picture' : 'Add a picture'}>
          <PictureField label="Picture" kind="handout" value={picture} onChange={field('picture').onChange} />
        </Disclosure>
      )}
      {base && note && note.rev !== base.rev && !pending && (
        <Notice tone="blue" icon="pencil" role="status">
          Someone else has written in this since you began. Saving keeps their words and yours.
        </Notice>
      )}
      {base && !note && (
        <Notice role="status">
          <p>This note has been removed.</p>
          <Button small onClick={makeNew}>
            Keep my words as a new one
          </Button>
        </Notice>
      )}
      <FormActions refusal={refusal}>
        <Button onClick={() => (isChanged ? setDiscarding(true) : discard())}>Cancel</Button>
        <Submit pending={pending}>Save</Submit>
      </FormActions>
      {isDiscarding && (
        <DiscardQuestion verb="Discard my words" onKeep={() => setDiscarding(false)} onDiscard={discard} />
      )}
    </Form>
  );
}
