import type { ComponentType } from 'react';
import { dieOf, splitCheck, type DieName, type GameCommand } from '../../../shared/game/client.ts';
import type { OfType } from '../../../shared/unions.ts';
import type { ActionType } from '../../game/common/controls/formCommand.ts';
import { AdjustFields } from '../../game/characters/gm.tsx';
import { PortraitFields, SceneFields, SessionFields } from '../../game/campaign/gm.tsx';
import { GroundFields, PlaceFields, SprintFields, StartChaseFields } from '../../game/chases/gm.tsx';
import { ConditionFields, EndConditionFields } from '../../game/conditions/gm.tsx';
import { EditionFields } from '../../game/damage/EditionFields.tsx';
import {
  DropFields,
  EndEffectFields,
  MaintainFields,
  ResistFields,
  ShiftFields,
  WardFields,
} from '../../game/upkeep/gm.tsx';
import { AwardFields, CapFields, RanksFields, TriesFields } from '../../game/ki/gm.tsx';
import { GroupActionFields } from '../../game/actions/gm.tsx';
import { GroupAttackFields } from '../../game/attacks/gm.tsx';
import { AcceptFields, RemovePowerFields } from '../../game/powers/gm.tsx';
import { PowerFields } from '../../game/powers/DefinePowerForm.tsx';
import type { FieldsProps } from './props.ts';
import { BringOnFields, EncounterNameField, EndSceneFields } from '../../game/encounters/gm.tsx';
import { CallFields, DamageFields, DistractFields, SurpriseFields } from '../../game/damage/gm.tsx';

/** The game commands that have no form of their own among the players' screens. */
export type GmFormType =
  | Exclude<GameCommand['type'], ActionType | 'CreateCharacter' | 'UpdateCharacter'>
  // On a card these name their power already. Amending must be able to choose another.
  | 'FinishCasting'
  | 'ChargeKi'
  | 'ResistPower'
  | 'MaintainPower';

export type GmFormCommand<Type extends GmFormType = GmFormType> = OfType<GameCommand, Type>;

export interface GmFormSpec<Type extends GmFormType> {
  /** Its dialog's title, and its button. */
  verb: string;
  about?: string;
  /** It opens on things as they are, so with nothing changed there is nothing to send. */
  edits?: boolean;
  /** Whether it is about one character or several. */
  who?: 'one' | 'many';
  Fields?: ComponentType<FieldsProps<Type>>;
  /** The dice that each of its characters may roll. */
  dice?: (command: GmFormCommand<Type>) => DieName[];
  /** Whether there is a rule about it for `force` to waive. */
  waivable?: boolean;
}

export const GM_FORMS: { [Type in GmFormType]: GmFormSpec<Type> } = {
  DealDamage: {
    verb: 'Deal damage',
    about: 'Each makes a Toughness save. Anyone marked rolls Concentration for the powers that they keep up.',
    who: 'many',
    Fields: DamageFields,
    dice: ({ area }) => [...(area ? ['save' as const] : []), 'toughness', 'concentration'],
  },
  Distract: {
    verb: 'Distract',
    about: 'Those with a power up or a cast in progress roll Concentration.',
    who: 'many',
    Fields: DistractFields,
    dice: () => ['concentration'],
  },
  CallForCheck: {
    verb: 'Call for a check',
    who: 'many',
    Fields: CallFields,
    dice: ({ check, how }) => (how === 'ask' ? [] : [dieOf(splitCheck(check).kind)]),
  },
  ApplyCondition: { verb: 'Give the condition', who: 'many', Fields: ConditionFields },
  EndCondition: { verb: 'End the condition', who: 'many', Fields: EndConditionFields },
  AwardConviction: { verb: 'Award Conviction', who: 'many', Fields: AwardFields },
  Rest: { verb: 'Rest', about: 'A rest clears fatigue and damage, and refills Ki.', who: 'many' },

  StartCombat: {
    verb: 'Start the fight',
    about: 'Each rolls initiative. A hidden NPC takes its turns unseen.',
    who: 'many',
    Fields: SurpriseFields,
    dice: () => ['initiative'],
  },
  JoinCombat: {
    verb: 'Join the fight',
    about: 'Each rolls initiative.',
    who: 'many',
    dice: () => ['initiative'],
  },
  LeaveCombat: { verb: 'Leave the fight', who: 'many' },
  EndTurn: { verb: 'End the turn', who: 'one', waivable: true },
  EndCombat: { verb: 'End the fight', about: 'The scene goes on, and so do the powers that are up.' },
  EndScene: {
    verb: 'End the scene',
    about:
      'Any fight ends, casts in progress are lost, powers with a duration run out, and everyone rolls to recover.',
    Fields: EndSceneFields,
    dice: () => ['fatigue-recovery', 'damage-recovery'],
  },
  StartSession: {
    verb: 'Start the session',
    about: 'The scene goes on where it was left, and so does any fight.',
    Fields: SessionFields,
  },
  NameSession: { verb: 'Rename the session', edits: true, Fields: SessionFields },
  SetScene: {
    verb: 'Set the scene',
    about: 'Everyone sees its name and its picture.',
    edits: true,
    Fields: SceneFields,
  },
  SetPortrait: {
    verb: 'Set the portrait',
    about: 'A hidden NPC’s stays as secret as its name.',
    who: 'many',
    Fields: PortraitFields,
  },
  GroupAttack: { verb: 'All attack', Fields: GroupAttackFields, dice: () => ['attack'], waivable: true },
  GroupAction: {
    verb: 'Act together',
    about: 'Each who can takes the action.',
    who: 'many',
    Fields: GroupActionFields,
    dice: ({ action }) => (action === 'reload' ? ['check'] : []),
    waivable: true,
  },

  PrepareEncounter: { verb: 'Prepare the encounter', Fields: EncounterNameField },
  BringOn: { verb: 'Bring them on', Fields: BringOnFields },
  DiscardEncounter: { verb: 'Discard the encounter', about: 'Undoing this in the story brings it back.' },

  StartChase: {
    verb: 'Start the chase',
    about: 'A chase is a fight, with one action a turn. Anyone on neither side is left out of it.',
    Fields: StartChaseFields,
    dice: () => ['initiative', 'obstacle'],
  },
  ChangeTerrain: { verb: 'Change the terrain', Fields: GroundFields },
  PlaceInChase: { verb: 'Place in the chase', who: 'many', Fields: PlaceFields },
  EndChase: { verb: 'End the chase', about: 'The fight goes on, with everyone in reach of everyone else.' },
  Sprint: { verb: 'Sprint', who: 'many', Fields: SprintFields, dice: () => ['check'], waivable: true },
  AvoidObstacle: {
    verb: 'Avoid the obstacle',
    who: 'many',
    dice: () => ['check', 'toughness'],
    waivable: true,
  },

  AdjustCharacter: { verb: 'Adjust', who: 'one', Fields: AdjustFields },
  RemoveCharacter: {
    verb: 'Remove from the game',
    about: 'Their powers end too. Undoing this in the story brings them back.',
    who: 'many',
  },
  EndEffect: { verb: 'End the effect', about: 'Ending Sleep wakes the sleeper.', Fields: EndEffectFields },
  GrantKiTries: { verb: 'Grant Ki tries', who: 'one', Fields: TriesFields },
  CapTechniques: { verb: 'Cap techniques', who: 'one', Fields: CapFields },
  DefinePower: {
    verb: 'Define the power',
    about: 'Any sheet can then take it. Players see it once a hero knows it.',
    Fields: PowerFields,
  },
  RemovePower: {
    verb: 'Remove the power',
    about: 'It comes off every sheet, and ends wherever it is up. Undoing this in the story brings it back.',
    Fields: RemovePowerFields,
  },
  AcceptPowers: {
    verb: 'Accept the ticked powers',
    about: 'Each joins this table’s home-made powers, and goes on the sheet. The rest are declined.',
    who: 'one',
    Fields: AcceptFields,
  },
  ChooseEdition: { verb: 'Choose the edition', Fields: EditionFields },

  // A card sends these in one tap, so only amending needs their forms.
  SpendRanksOnResilience: { verb: 'Set the usual split', who: 'one', Fields: RanksFields },
  FinishCasting: { verb: 'Finish casting', who: 'one', dice: () => ['resilience', 'check'], waivable: true },
  AbandonCasting: { verb: 'Abandon the cast', who: 'one' },
  ChargeKi: { verb: 'Charge Ki', who: 'one', waivable: true },
  ShiftBonus: { verb: 'Move the bonus', who: 'one', Fields: ShiftFields, waivable: true },
  MarkUnderWard: { verb: 'Mark who is under the ward', Fields: WardFields },
  DropPower: { verb: 'Drop the power', who: 'one', Fields: DropFields },
  ResistPower: { verb: 'Roll the save', who: 'one', Fields: ResistFields, dice: () => ['save'] },
  MaintainPower: {
    verb: 'Keep it up',
    who: 'one',
    Fields: MaintainFields,
    dice: ({ action }) => (action === 'move' ? ['concentration'] : []),
    waivable: true,
  },
};
