import { useEffect, useRef } from 'react';
import { isWhole, type CharacterView } from '../../../shared/game/client.ts';
import { splitNumber } from '../../../shared/names.ts';
import { CardPortrait } from '../../features/pictures/CardPortrait.tsx';
import { OfferButtons, useOffers } from '../../game/common/controls/useOffers.tsx';
import { feetBetween, nearestFirst } from '../../game/common/targets.ts';
import { Place, StandIn, useKindOf, usePressed, useTable } from '../../table/index.ts';
import { Button, classes, Disclosure, IconButton, takeLostFocus } from '../../ui/index.ts';
import { CharacterCard } from '../card/CharacterCard.tsx';
import { Troubles } from '../card/Troubles.tsx';
import { Controlled } from '../party/Controlled.tsx';
import { crowdsOf } from '../party/crowds.ts';
import { useWhoActs } from '../party/useWhoActs.ts';
import { Deeds } from './Deeds.tsx';
import './PressedPanel.css';

const SIDE_NAMES = { foe: 'Foe', ally: 'Ally', neutral: 'Neutral' };

/** Takes the focus whenever someone is pressed, and hands it back to what was pressed when the panel goes. */
function usePanelFocus(pressedId: string) {
  const panel = useRef<HTMLElement>(null);
  const opener = useRef<Element>(null);
  useEffect(() => {
    if (panel.current?.contains(document.activeElement)) return;
    opener.current = document.activeElement;
    panel.current?.focus({ preventScroll: true });
  }, [pressedId]);
  useEffect(() => () => takeLostFocus(opener.current as HTMLElement | null), []);
  return panel;
}

/** Who someone is, and what this viewer can do to them. With nothing to do to them, it is their card. */
export function PressedPanel({ character }: { character: CharacterView }) {
  const { state, isGm, canAct, plays } = useTable();
  const { press } = usePressed();
  const { id, name, kind, side, control } = character;
  const panel = usePanelFocus(id);
  const all = useWhoActs();
  const actors = all.includes(character) ? [] : all;
  const [nearest] = nearestFirst(character, actors);
  const feet = feetBetween(state, nearest, character);
  const isCreature = !useKindOf()(character);
  const deeds = nearest && <Deeds key={`deeds ${id}`} actors={actors} target={character} />;
  const isFolded = isCreature && nearest !== undefined;
  const card = <CharacterCard key={id} character={character} />;

  return (
    <section
      ref={panel}
      className="pressed"
      aria-label={`Pressed: ${name}`}
      tabIndex={-1}
      onKeyDown={({ key, target, currentTarget }) => {
        // The keys of a dialog or a menu that was opened from here come this way too.
        if (key === 'Escape' && currentTarget.contains(target as Node)) press(undefined);
      }}
    >
      <div className="pressed-head line">
        <CardPortrait character={character} />
        <div className="grow">
          <h2>{name}</h2>
          <p>
            <span>
              {kind === 'hero' && isCreature ? 'Hero' : SIDE_NAMES[side]}
              {feet !== undefined && `, ${feet} ft from ${nearest?.name ?? ''}`}{' '}
            </span>
            <Troubles members={[character]} />
          </p>
        </div>
        <IconButton icon="close" label="Close the panel" onClick={() => press(undefined)} />
      </div>
      <div className="pressed-body stack scrolls">
        <Comrades character={character} />
        {control && isCreature && !isGm && !nearest && plays(control.controllerId) && (
          <Controlled character={character} control={control} />
        )}
        <StandIn name="Deeds" of={character} target={character} usual={deeds}>
          {deeds}
        </StandIn>
        <div className="row card-actions pressed-tools">
          <Place name="pressed" character={character} />
          {isGm && canAct && <Rulings character={character} hasTools={isFolded} />}
        </div>
        {isFolded ? <Disclosure summary="Full card">{card}</Disclosure> : card}
      </div>
    </section>
  );
}

/** What the GM does to whoever is ticked on the desk, for this one. A card has the rest of the tools at its foot. */
function Rulings({ character, hasTools }: { character: CharacterView; hasTools: boolean }) {
  const { all } = useOffers([character.id]);
  return (
    <>
      <OfferButtons choices={all('selection')} />
      {hasTools && isWhole(character) && <Place name="cardFoot" character={character} />}
    </>
  );
}

/** The others of someone's crowd, by their numbers. */
function Comrades({ character }: { character: CharacterView }) {
  const { characters } = useTable().state;
  const { press } = usePressed();
  const crowd = crowdsOf(Object.values(characters)).find((members) => members.includes(character)) ?? [];
  if (crowd.length < 2) return null;
  return (
    <div className="row comrades" role="group" aria-label="Which of them">
      {crowd.map(({ id, name, conscious }) => (
        <Button
          key={id}
          small
          className={classes('square', !conscious && 'fallen')}
          aria-label={conscious ? name : `${name} (down)`}
          aria-pressed={id === character.id}
          onClick={() => press(id)}
        >
          {splitNumber(name)[1]}
        </Button>
      ))}
    </div>
  );
}
