// Q2: what a grenade does after it has been thrown.
import { notFound, type Refusal } from '../../../engine/index.ts';
import { own } from '../../../own.ts';
import { hasCondition } from '../../content/find-condition.ts';
import { listedGear } from '../../content/gear/gear-list.ts';
import { GRENADE_RULES } from '../../content/gear/grenade-rules.ts';
import { usesThisRound } from '../../model/combat.ts';
import { clock } from '../../model/game.ts';
import { isInArea } from '../../model/geometry.ts';
import { isObject } from '../../model/sheet.ts';
import type { Hooks } from '../../rules/play/hooks.ts';
import type { Play } from '../../rules/play/play.ts';
import { countThisRound } from '../../rules/steps/actions.ts';
import { giveCondition } from '../../rules/steps/give-condition.ts';
import { mappedToken } from '../../rules/steps/reach.ts';
import type { GearEvent } from './events.ts';
import { faceBurst, facedKey } from './grenades.ts';
import { cloudState, type Cloud } from './state.ts';

const COVERS = Object.values(GRENADE_RULES).flatMap(({ covers }) => covers ?? []);

function cloudsOver(play: Play, id: string): Cloud[] {
  const clouds = cloudState.of(play.game);
  const token = clouds.length > 0 && mappedToken(play, id);
  if (!token || play.character(id).dead || isObject(play.character(id).sheet)) return [];
  return clouds.filter((cloud) => isInArea(token, cloud) && !cloud.except?.includes(id));
}

/** Covers whoever is in smoke, and uncovers whoever has left it. Smoke that counts its own rounds is left alone. */
function keepCover(play: Play): void {
  for (const id of Object.keys(play.game.characters))
    for (const key of COVERS) {
      if (!cloudsOver(play, id).some(({ grenade }) => own(GRENADE_RULES, grenade)?.covers === key))
        play.endConditions(id, (each) => each.key === key && each.ends === 'scene', 'expired');
      else if (!hasCondition(play.character(id), key)) giveCondition(play, id, { key, ends: 'scene' });
    }
}

function clear(play: Play<GearEvent>, isOver: (cloud: Cloud) => boolean, grenadeName?: string): void {
  const over = cloudState.of(play.game).filter(isOver);
  if (over.length === 0) return;
  play.emit({ type: 'CloudsCleared', cloudIds: over.map(({ id }) => id), grenadeName });
  keepCover(play);
}

export function clearCloud(play: Play<GearEvent>, { cloudId }: { cloudId: string }): Refusal | undefined {
  const cloud = cloudState.of(play.game).find(({ id }) => id === cloudId);
  if (!cloud) return notFound`That has cleared already.`;
  clear(play, (each) => each === cloud, listedGear(cloud.grenade)?.name);
}

/** Someone who ends a move or starts a turn in fumes or on caltrops faces them, once a round. */
function faceClouds(play: Play, id: string): void {
  for (const { grenade, throwerId } of cloudsOver(play, id)) {
    const { combat } = play.game;
    const bursts = own(GRENADE_RULES, grenade)?.bursts?.filter(
      ({ gives, damage }) => damage ?? !hasCondition(play.character(id), gives),
    );
    if (!bursts?.length || (combat && usesThisRound(combat, id, facedKey(grenade)) > 0)) continue;
    countThisRound(play, id, facedKey(grenade));
    play.onTheClock(grenade, () => {
      for (const burst of bursts) faceBurst(play, id, burst, throwerId);
    });
  }
}

export const gearHooks: Hooks<GearEvent> = {
  after: {
    Moved: (play, { characterId }) => faceClouds(play, characterId),
    TurnStarted(play, { characterIds }) {
      const now = clock(play.game);
      clear(
        play,
        ({ until = Infinity, throwerId }) => until < now + Number(characterIds.includes(throwerId)),
      );
      for (const id of characterIds.filter((each) => own(play.game.characters, each))) faceClouds(play, id);
    },
    CombatEnded(play) {
      clear(play, ({ until }) => until !== undefined);
      for (const id of Object.keys(play.game.characters))
        play.endConditions(id, ({ wearsOff }) => wearsOff, 'expired');
    },
    MapRemoved: (play) => clear(play, () => true),
  },
  settle(play) {
    // A thrower who leaves the game takes their smoke with them.
    const mayHaveChanged =
      cloudState.of(play.game).length > 0 || play.events.some(({ type }) => type === 'CharacterRemoved');
    if (mayHaveChanged) keepCover(play);
  },
};
