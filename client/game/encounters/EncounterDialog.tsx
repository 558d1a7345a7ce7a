import { useState } from 'react';
import { capitalise } from '../../../shared/english.ts';
import type { Encounter, Member } from '../../../shared/game/topics/encounters/state.ts';
import { sameJson } from '../../../shared/json.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { useCommand } from '../../table/index.ts';
import { Fieldset, NameField, Stepper, withItemAt, withoutItemAt } from '../../ui/fields/index.ts';
import { Button, Dialog, Form, FormActions, IconButton, Submit, useOpenDialog } from '../../ui/index.ts';
import { SheetForm } from '../common/sheet/SheetDialog.tsx';
import { ShelfForm } from '../common/shelf/ShelfForm.tsx';
import { EncounterMap } from './EncounterMap.tsx';
import { describeLevel } from './members.ts';
import { staged, type Staging } from './staging.ts';

const BLANK: Member = { sheet: { name: '', kind: 'npc', levels: { warrior: 1 } }, count: 1 };

/** Prepares an encounter, or changes the one given. */
export function EncounterDialog({ encounter, onClose }: { encounter?: Encounter; onClose: () => void }) {
  const { send, pending, refusal } = useCommand();
  const openDialog = useOpenDialog();
  const { name: oldName = '', members: oldMembers = [], map, partyAt } = encounter ?? {};
  const opened = { name: oldName, members: oldMembers, map, partyAt };
  const [name, setName] = useState(oldName);
  const [staging, setStaging] = useState<Staging>({ members: oldMembers, map, partyAt });
  const { members } = staging;
  const setMembers = (next: Member[]) => setStaging({ ...staging, members: next });
  const isFull = members.length >= LIMITS.sheetsPerEncounter;

  const addFromShelf = () =>
    openDialog((close) => (
      <Dialog wide tall title="NPCs from the shelf" onClose={close}>
        <ShelfForm
          onlyNpcs
          hint="They wait off stage with the encounter."
          onSubmit={(copies) => {
            setMembers([...members, copies]);
            close();
          }}
        />
      </Dialog>
    ));

  const openSheet = ({ portrait, places, ...member }: Member, membersWith: (edited: Member) => Member[]) =>
    openDialog((close) => (
      <Dialog wide title={member.sheet.name || 'New NPCs'} onClose={close}>
        <SheetForm
          verb="Put in the encounter"
          initial={{ command: { type: 'CreateCharacter', ...member } }}
          portrait={portrait}
          pending={false}
          onSubmit={({ command }, picture) => {
            if (command.type === 'CreateCharacter')
              setMembers(
                membersWith({
                  sheet: command.sheet,
                  count: command.count ?? 1,
                  progress: command.progress,
                  portrait: picture,
                  places,
                }),
              );
            close();
          }}
        />
      </Dialog>
    ));

  async function save() {
    if (await send({ type: 'PrepareEncounter', encounterId: encounter?.id, name, ...staged(staging) }))
      onClose();
  }

  return (
    <Dialog title={encounter ? 'Edit the encounter' : 'Prepare an encounter'} onClose={onClose}>
      <Form edited={!sameJson({ name, ...staging }, opened)} pending={pending} onSubmit={save}>
        <NameField
          label="Name"
          required
          data-autofocus={encounter ? undefined : true}
          placeholder="Ambush at the ford"
          value={name}
          onChange={setName}
        />
        <Fieldset
          label="Who is in it"
          hint={isFull ? 'An encounter has room for no more sheets.' : undefined}
        >
          {members.length === 0 ? (
            <p className="hint">No one yet.</p>
          ) : (
            <ul>
              {members.map((member, index) => (
                <li key={index} className="row encounter-member">
                  <div className="encounter-words">
                    <b className="story">{member.sheet.name}</b>
                    <p className="hint">{capitalise(describeLevel(member.sheet))}</p>
                  </div>
                  <Stepper
                    label={`Copies of ${member.sheet.name}`}
                    hideLabel
                    min={1}
                    max={LIMITS.copiesPerCommand}
                    value={member.count}
                    onChange={(count) => setMembers(withItemAt(members, index, { ...member, count }))}
                  />
                  <IconButton
                    small
                    icon="pencil"
                    label={`Edit ${member.sheet.name}`}
                    onClick={() => openSheet(member, (edited) => withItemAt(members, index, edited))}
                  />
                  <IconButton
                    small
                    icon="close"
                    label={`Remove ${member.sheet.name}`}
                    onClick={() => setMembers(withoutItemAt(members, index))}
                  />
                </li>
              ))}
            </ul>
          )}
          <div className="row">
            <Button icon="book" disabled={isFull} onClick={addFromShelf}>
              From the shelf
            </Button>
            <Button
              icon="pencil"
              disabled={isFull}
              onClick={() => openSheet(BLANK, (added) => [...members, added])}
            >
              From a sheet
            </Button>
          </div>
        </Fieldset>
        <EncounterMap value={staging} onChange={setStaging} />
        <FormActions refusal={refusal}>
          <span className="grow hint">Only you see it.</span>
          <Submit icon="check" pending={pending} disabled={members.length === 0}>
            Save encounter
          </Submit>
        </FormActions>
      </Form>
    </Dialog>
  );
}
