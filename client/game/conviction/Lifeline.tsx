import { useEffect, useRef, useState } from 'react';
import type { RollView } from '../../../shared/engine/client.ts';
import {
  conditionRules,
  countMarks,
  isHampered,
  type ConvictionUse,
  type WholeView,
} from '../../../shared/game/client.ts';
import { DiceRow } from '../../features/feed/Dice.tsx';
import { mayPayIn, openEntries, rerollChoices } from '../../features/claims/openRolls.ts';
import { RerollDialog } from '../../features/claims/Claims.tsx';
import { SendRefusal, useCommand, useLive, useTable } from '../../table/index.ts';
import { Button, IconButton, useOpenDialog } from '../../ui/index.ts';
import { isActing } from '../common/waiting.ts';

const MOST_OFFERED = 3;

const isHitHard = ({ dead, damage }: WholeView) => dead || countMarks(damage) > damage.bruised + damage.hurt;

/** For a hero who is hit hard or dying: what Conviction could do about it, and then what came of it. */
export function Lifeline({ character }: { character: WholeView }) {
  const { state } = useTable();
  const live = useLive();
  const sender = useCommand();
  const openDialog = useOpenDialog();
  const section = useRef<HTMLElement>(null);
  const [shownSeq, setShownSeq] = useState<number>();
  const { id: characterId, damage, conviction, dead } = character;
  const shown = live.entries.find(({ seq }) => seq === shownSeq);

  const mattered = ({ name, kind, success, rerolled }: RollView) =>
    success === false &&
    !rerolled &&
    (name === 'toughness' || name === 'save' || (kind === 'con' && damage.dying > 0));
  const rerolls = openEntries(live.entries)
    .flatMap(({ entry, isOpenTo }) =>
      isOpenTo(characterId) && mayPayIn(live.entries, entry, character)
        ? rerollChoices(entry, (id) => id === characterId).filter(({ roll }) => mattered(roll))
        : [],
    )
    .slice(0, MOST_OFFERED);
  const spend = (use: ConvictionUse) => async () =>
    setShownSeq((await sender.send({ type: 'SpendConviction', characterId, use }))?.seq);
  const isStunned = character.conditions.some(({ key }) => conditionRules(key).shakenOff);
  const isSlowed =
    isStunned ||
    state.turn?.reeling.includes(characterId) === true ||
    (isHampered(character) && isActing(state, characterId));

  const offers = (isHitHard(character) ? rerolls : []).map((choice): [string, () => unknown] => {
    const { command } = choice;
    const { label = '', total = 0, difficulty } = choice.roll;
    const reroll = async () => (await sender.send(command)) && setShownSeq(command.seq);
    const throwByHand = () =>
      openDialog((close) => (
        <RerollDialog choices={[choice]} onSent={() => setShownSeq(command.seq)} onClose={close} />
      ));
    return [
      `Re-roll the ${label} in #${command.seq} (${total}${typeof difficulty === 'number' ? ` vs ${difficulty}` : ''})`,
      state.settings.handDice ? throwByHand : reroll,
    ];
  });
  if (damage.dying && !dead) offers.push(['Stop dying', spend('stabilise')]);
  if (isSlowed && character.conscious) offers.push(['Shake it off, and act', spend('shake-off')]);
  const open = conviction.current > 0 ? offers : [];
  const offered = open.map(([label]) => label).join();
  // The blow may land while its victim is looking at the foot of the card.
  useEffect(() => {
    section.current?.scrollIntoView({ block: 'nearest' });
  }, [offered]);
  if (open.length === 0 && !shown) return null;
  return (
    <section ref={section} className="lifeline stack tight" aria-label="Conviction can help">
      {shown && (
        <div role="status" className="lifeline-result">
          <div className="grow">
            <DiceRow rolls={shown.rolls.filter((roll) => roll.characterId === characterId)} fresh />
            <p className="story">{shown.text}</p>
          </div>
          <IconButton small icon="close" label="Dismiss the result" onClick={() => setShownSeq(undefined)} />
        </div>
      )}
      {open.length > 0 && <span className="eyebrow">For a point of Conviction</span>}
      {open.map(([label, onPress]) => (
        <Button key={label} small icon="star" pending={sender.pending} onClick={() => void onPress()}>
          {label}
        </Button>
      ))}
      <SendRefusal sender={sender} />
    </section>
  );
}
