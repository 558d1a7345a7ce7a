import type { ReactNode } from 'react';
import { counted, listed } from '../../../shared/english.ts';
import {
  findPower,
  powerName,
  type CharacterView,
  type EffectView,
  type WholeView,
} from '../../../shared/game/client.ts';
import { nameOf, SendRefusal, targetNames, useTable } from '../../table/index.ts';
import { Badge, bringIntoView, Button, classes } from '../../ui/index.ts';
import { RollButton } from '../common/controls/RollButton.tsx';
import { useActor, type Actor } from '../common/controls/useActor.ts';
import { useOpenForm } from '../common/controls/useOpenForm.tsx';
import { useOwnTurn } from '../common/waiting.ts';
import { Shifts, UnderWard } from './effectControls.tsx';
import { Upkeep } from './Upkeep.tsx';
import './Effects.css';

function EffectList({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="effects">
      <span className="eyebrow">{label}</span>
      <ul aria-label={label}>{children}</ul>
    </div>
  );
}

/** The cast in progress, and the character's own lasting powers. */
export function KeptUp({ character }: { character: WholeView }) {
  const { state } = useTable();
  const actor = useActor(character);
  const effects = Object.values(state.effects).filter(({ casterId }) => casterId === character.id);
  return (
    <>
      {character.casting && (
        <EffectList label="Casting">
          <CastInProgress actor={actor} name={powerName(state.homemade, character.casting.power)} />
        </EffectList>
      )}
      {effects.length > 0 && (
        <EffectList label="Keeping up">
          {effects.map((effect) => (
            <OwnEffect key={effect.id} actor={actor} effect={effect} />
          ))}
        </EffectList>
      )}
      <SendRefusal sender={actor.sender} />
    </>
  );
}

function CastInProgress({ actor, name }: { actor: Actor; name: string }) {
  const { character, pending, send } = actor;
  const { plays, isGm } = useTable();
  const { id: characterId, castingTime } = character;
  if (!castingTime) return null;
  const { takes, roundsLeft, gmFinishes } = castingTime;
  return (
    <li className="row">
      <div className="grow">
        <strong className="story">{name}</strong>
        <p className="hint">
          {roundsLeft ? `${counted(roundsLeft, 'round')} to go` : `Takes ${takes}`}
          {gmFinishes && '. The GM says when it is done'}
        </p>
      </div>
      {plays(characterId) && (
        <div className="row">
          {(isGm || !gmFinishes) && (
            <RollButton variant="primary" actor={actor} command={{ type: 'FinishCasting', characterId }}>
              Finish
            </RollButton>
          )}
          <Button small pending={pending} onClick={() => send({ type: 'AbandonCasting', characterId })}>
            Abandon
          </Button>
        </div>
      )}
    </li>
  );
}

function OwnEffect({ actor, effect }: { actor: Actor; effect: EffectView }) {
  const { character, pending, send } = actor;
  const { state, plays, isGm } = useTable();
  const { id: effectId, powerName: name, ranks = 0, upkeep, lasts, roundsLeft } = effect;
  const ids = { characterId: character.id, effectId };
  const ownTurn = useOwnTurn();
  const targets = targetNames(state, effect);
  const due = state.turn?.upkeepDue.includes(effectId);
  const shared = due && findPower(state.homemade, effect.power)?.contact;
  const ends = roundsLeft === undefined ? lasts && 'for the scene' : `${counted(roundsLeft, 'round')} left`;
  return (
    <li
      className={classes('row', due && 'due')}
      ref={due && ownTurn === character.id ? bringIntoView : undefined}
    >
      <div className="grow">
        <strong className="story">{name}</strong>
        {targets.length > 0 && ` on ${listed(targets)}`}{' '}
        {due && (
          <Badge tone="gold" icon="clock">
            Upkeep due
          </Badge>
        )}
        <p className="hint">
          {[
            counted(ranks, 'rank'),
            effect.ward !== undefined && `check ${effect.ward}`,
            upkeep,
            ends,
            shared && 'one upkeep with its link',
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </div>
      {plays(character.id) && (
        <Button
          small
          aria-label={`Drop ${name}`}
          pending={pending}
          onClick={() => send({ type: 'DropPower', ...ids })}
        >
          Drop
        </Button>
      )}
      {plays(character.id) && <Shifts actor={actor} effect={effect} />}
      {isGm && plays(character.id) && effect.ward !== undefined && (
        <UnderWard actor={actor} effect={effect} />
      )}
      {plays(character.id) && due && <Upkeep actor={actor} effect={effect} />}
    </li>
  );
}

/** The powers that others hold on a character. */
export function Afflictions({ character: { id } }: { character: CharacterView }) {
  const open = useOpenForm();
  const { state, plays } = useTable();
  const effects = Object.values(state.effects).filter(
    // Its caster's own card lists it, unless that is an NPC seen only from outside.
    ({ on, casterId, ranks }) => on.includes(id) && (casterId !== id || ranks === undefined),
  );
  if (!effects.length) return null;
  return (
    <EffectList label="Affected by">
      {effects.map(({ id: effectId, powerName: name, casterId, save }) => (
        <li key={effectId} className="row">
          <div className="grow">
            <strong className="story">{name}</strong> from {nameOf(state, casterId)}
          </div>
          {save && plays(id) && (
            <Button
              small
              icon="shield"
              aria-label={`Resist ${name}`}
              onClick={() => open({ type: 'ResistPower', characterId: id, effectId })}
            >
              Resist
            </Button>
          )}
        </li>
      ))}
    </EffectList>
  );
}
