import { rule, type Refusal } from '../../../engine/index.ts';
import type { Switch } from '../../content/conditions/grants.ts';
import { switchName } from '../../content/feats/find-feat.ts';
import type { Roller } from '../../model/condition.ts';
import { DIE_NAMES, parts, type DieName, type Roll, type RollKind } from '../../model/roll.ts';
import type { Tag } from '../../model/tags.ts';
import { isSave } from '../../model/terms.ts';
import type { Trait } from '../../model/traits.ts';
import { basisOf, type Basis } from './basis.ts';
import { meets, modifierParts, switchesFor, type Situation } from './modifiers.ts';

export function dieOf(kind: RollKind): DieName {
  if (kind === 'invention') return 'percentile';
  if (kind === 'maneuver') return 'attack';
  return DIE_NAMES.find((name) => name === kind) ?? (isSave(kind) ? 'save' : 'check');
}

export interface RollRequest
  extends
    Pick<Roll, 'kind' | 'against'>,
    Partial<Omit<Roll, 'characterId' | 'kind' | 'against'>>,
    Partial<Omit<Situation, 'isTyped'>> {
  /** In place of what the sheet gives to this kind of roll. */
  basis?: Basis;
}

/** The conditions that a roll with these tags brings to an end. */
export const usedUpBy = (
  { id: characterId, conditions }: Roller,
  tags: readonly Tag[],
  opponentId?: string,
) =>
  conditions
    .filter(({ usedBy, versusId = opponentId }) => usedBy && meets(usedBy, tags) && versusId === opponentId)
    .map(({ id, face }) => ({ characterId, conditionId: id, face }));

/** The one way to make a roll, so that none escapes a modifier. `bonus` is what this one roll adds. */
export function rollOf(character: Roller, request: RollRequest): Roll {
  const { kind, specialty, bonus = [], against, switches } = request;
  const { parts: own, tags: basic, isTyped } = request.basis ?? basisOf(character, kind, specialty);
  const tags = request.tags ? [...basic, ...request.tags] : basic;
  const opponentId = request.opponentId ?? request.targetId;
  const situation = { tags, isTyped, switches, opponentId };
  const used = character.conditions.length > 0 ? usedUpBy(character, tags, opponentId) : [];
  return {
    characterId: character.id,
    kind,
    specialty,
    name: request.name ?? dieOf(kind),
    purpose: request.purpose,
    detail: request.detail,
    bonus: parts(...own, ...bonus, ...modifierParts(character, situation)),
    against: against && [...against, ...modifierParts(character, situation, true)],
    targetId: request.targetId ?? (isSave(kind) ? character.id : undefined),
    sourceId: request.sourceId,
    take: used.find(({ face }) => face)?.face ?? request.take,
    reach: request.reach,
    secret: request.secret,
    opponent: request.opponent,
    isSure: switchedOn(switches, 'sure-reroll') || undefined,
    usesUp: used.length > 0 || request.usesUp ? [...used, ...(request.usesUp ?? [])] : undefined,
  };
}

/** The circumstances that a command names, as far as they are on offer. */
export const chosenSwitches = (character: Roller, tags: readonly string[], ids: readonly string[] = []) =>
  ids.length > 0 ? switchesFor(character, tags).filter(({ id }) => ids.includes(id)) : [];

export function whyNoSuchSwitch(
  character: Roller,
  chosen: readonly Switch[],
  ids: readonly string[] = [],
): Refusal | undefined {
  const missing = ids.find((id) => !chosen.some((each) => each.id === id));
  return missing === undefined
    ? undefined
    : rule`${character} cannot claim ${switchName(missing)} for this roll.`;
}

export const switchedOn = (switches: readonly Switch[] | undefined, trait: Trait) =>
  switches?.some(({ traits }) => traits?.includes(trait)) ?? false;
