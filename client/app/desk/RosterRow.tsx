import { checkName, countMarks, powerName, type WholeView } from '../../../shared/game/client.ts';
import { isHero } from '../../game/common/grouping.ts';
import { DamageTrack, describeMarks, FatigueTrack } from '../../game/common/tracks.tsx';
import { mountIn } from '../../game/common/mounted.ts';
import { isActing } from '../../game/common/waiting.ts';
import { Conditions } from '../../game/conditions/Conditions.tsx';
import { describeEffect } from '../../game/upkeep/EffectPicker.tsx';
import { seatOf, StandIn, useTable } from '../../table/index.ts';
import { Badge, Button, classes } from '../../ui/index.ts';
import { StatusBadges } from '../card/StatusBadges.tsx';
import { Acting } from './Acting.tsx';
import { CharacterTools } from './CharacterTools.tsx';
import { Notes } from './Notes.tsx';
import { Numbers } from './Numbers.tsx';
import { RowName, type Ticks } from './RowName.tsx';
import { useOpenWhenDue } from './useOpenWhenDue.ts';

interface RosterRowProps extends Ticks {
  character: WholeView;
  /** It is under its group's row, which has the initiative and takes the turn. */
  isMember?: boolean;
}

export function RosterRow({ character, isMember, selected, onTick }: RosterRowProps) {
  const { state, canAct } = useTable();
  const { id, name, kind, fatigue, damage } = character;
  const isTicked = selected.includes(id);
  const acting = isActing(state, id);
  const initiative = isMember ? undefined : state.turn?.initiative[id];
  const [hasControls, toggleControls, row] = useOpenWhenDue(kind === 'npc' && !isMember && acting);
  const mount = mountIn(state, character);
  const notes = [
    initiative !== undefined && `initiative ${initiative}`,
    isHero(character) && (seatOf(state, id)?.name ?? 'unclaimed'),
    mount && `on ${mount.name}`,
    fatigue !== 'fresh' && fatigue,
    countMarks(damage) > 0 && describeMarks(damage),
  ];

  return (
    <li
      ref={row}
      className={classes('roster-row', acting && 'acting', isTicked && 'selected')}
      aria-label={name}
    >
      <RowName character={character} name={name} ids={[id]} ticks={{ selected, onTick }}>
        <b className="story">{name}</b> <small>{notes.filter(Boolean).join(' · ')}</small>
      </RowName>
      <StandIn name="Numbers" of={character} character={character}>
        <Numbers character={character} />
        <div className="roster-tracks">
          {state.settings.fatigue === 'track' && <FatigueTrack fatigue={fatigue} compact />}
          <DamageTrack damage={damage} compact />
        </div>
      </StandIn>
      <div className="roster-buttons">
        {canAct && (
          <>
            <Button small aria-label={`Act for ${name}`} aria-expanded={hasControls} onClick={toggleControls}>
              Act
            </Button>
            <CharacterTools character={character} compact />
          </>
        )}
      </div>
      <Statuses character={character} />
      {canAct && hasControls && <Acting character={character} />}
    </li>
  );
}

function Statuses({ character }: { character: WholeView }) {
  const { id, casting } = character;
  const { state } = useTable();
  return (
    <div className="roster-conditions badges">
      <StatusBadges character={character} state={state} />
      <Conditions character={character} />
      {character.asked.map(({ id: askId, check }) => (
        <Badge key={askId} tone="gold" icon="die">
          To roll {checkName(check)}
        </Badge>
      ))}
      {casting && <Badge icon="clock">Casting {powerName(state.homemade, casting.power)}</Badge>}
      {Object.values(state.effects).map((effect) => {
        if (effect.casterId !== id)
          return effect.on.includes(id) && <Badge key={effect.id}>Under {effect.powerName}</Badge>;
        const due = state.turn?.upkeepDue.includes(effect.id);
        return (
          <Badge key={effect.id} tone={due ? 'gold' : 'green'} icon={due ? 'clock' : 'spark'}>
            {describeEffect(state, effect)}
            {effect.upkeep && ` · ${due ? 'upkeep due' : effect.upkeep}`}
          </Badge>
        );
      })}
      {character.kind === 'npc' && <Notes notes={character.sheet.notes} />}
    </div>
  );
}
