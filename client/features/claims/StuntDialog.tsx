import { useState } from 'react';
import type { RollView } from '../../../shared/engine/client.ts';
import { checkName, isTrained, isWhole, stuntBonus, type FeedEntry } from '../../../shared/game/client.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { skillChoices, useCommand, useLive, useTable } from '../../table/index.ts';
import { PickOne, TextField } from '../../ui/fields/index.ts';
import { Dialog, Form, FormActions, Submit } from '../../ui/index.ts';
import { chosenDie, type DieChoice } from './openRolls.ts';

/** The lowest total of this kind that the story has seen succeed on the same target. */
function lowestSuccess(entries: readonly FeedEntry[], { name, kind, target }: RollView): number {
  const like = entries
    .flatMap(({ rolls, undone }) => (undone ? [] : rolls))
    .filter((each) => each.name === name && each.kind === kind && each.target === target);
  return Math.min(
    ...like.flatMap(({ success, total, die }) =>
      success && target !== undefined && die !== 20 ? (total ?? []) : [],
    ),
  );
}

/** What a stunt would do for a roll. An NPC's Defense is secret, so there it can only go by what has hit before. */
function verdictOn(roll: RollView, bonus: number, entries: readonly FeedEntry[]): string | undefined {
  const { success, total = 0, difficulty, die, kind } = roll;
  if (success !== false || (die === 1 && (kind === 'attack' || kind === 'maneuver'))) return undefined;
  if (typeof difficulty === 'number') return total + bonus >= difficulty ? 'turns it' : undefined;
  return total + bonus >= lowestSuccess(entries, roll) ? 'has been enough before' : undefined;
}

function hintFor({ success, difficulty, total = 0 }: RollView): string {
  if (success !== false) return 'Each stunt with a skill makes its next one in this scene worth 1 less.';
  return typeof difficulty === 'number'
    ? `It is ${difficulty - total} short.`
    : 'Only the GM knows how far short it is.';
}

export function StuntDialog({ choices, onClose }: { choices: DieChoice[]; onClose: () => void }) {
  const { state } = useTable();
  const live = useLive();
  const { send, pending, refusal } = useCommand();
  const [picked, setPicked] = useState<string>();
  const [skill, setSkill] = useState<string>();
  const [note, setNote] = useState('');
  const choice = chosenDie(choices, picked);
  const character = state.characters[choice?.command.characterId ?? ''];
  if (!choice || !character || !isWhole(character)) return null;
  const { roll } = choice;
  const options = skillChoices(character.sheet)
    .filter((each) => isTrained(character, each) && each !== roll.kind)
    .map((each) => ({ value: each, bonus: stuntBonus(character, each) }))
    .filter(({ bonus }) => bonus > 0)
    .sort((one, other) => other.bonus - one.bonus)
    .map(({ value, bonus }) => ({
      value,
      label: [`${checkName(value)} +${bonus}`, verdictOn(roll, bonus, live.entries)]
        .filter(Boolean)
        .join(': '),
    }));
  return (
    <Dialog title={`${character.name}’s stunt`} onClose={onClose}>
      <Form
        edited={note !== ''}
        pending={pending}
        enterSubmits
        onSubmit={async () =>
          skill && (await send({ ...choice.command, type: 'Stunt', skill, note })) && onClose()
        }
      >
        {choices.length > 1 ? (
          <PickOne label="Which roll" options={choices} value={choice.value} onChange={setPicked} />
        ) : (
          <p className="story">{choice.label}</p>
        )}
        <PickOne
          label="Which skill helps"
          required
          options={options}
          value={skill}
          onChange={setSkill}
          hint={options.length > 0 ? hintFor(roll) : 'No skill would add anything more in this scene.'}
        />
        <TextField
          label="How does it help?"
          required
          placeholder="I swing down from the rigging"
          limit={LIMITS.noteLength}
          value={note}
          onChange={setNote}
        />
        <FormActions refusal={refusal}>
          <span className="grow hint">The GM can disallow it.</span>
          <Submit icon="spark" pending={pending} disabled={options.length === 0}>
            Do the stunt
          </Submit>
        </FormActions>
      </Form>
    </Dialog>
  );
}
