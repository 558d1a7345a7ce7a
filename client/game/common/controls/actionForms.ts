import type { ComponentType } from 'react';
import { CastForm } from '../../powers/CastForm.tsx';
import type { CommandFormProps } from '../forms/props.ts';
import { InventionForm } from '../../ki/InventionForm.tsx';
import { TechniqueForm } from '../../ki/TechniqueForm.tsx';
import type { DialogProps } from '../../../ui/Dialog.tsx';
import { lazyPart } from '../../../ui/Part.tsx';
import { AidForm } from '../../aid/player.tsx';
import { AttackForm } from '../../attacks/AttackForm.tsx';
import { BuyForm } from '../../characters/player.tsx';
import { AnswerForm, CheckForm } from '../../rolls/player.tsx';
import { ConvictionForm } from '../../conviction/player.tsx';
import { FeatForm } from '../../feats/player.tsx';
import { FeintForm } from '../../attacks/FeintForm.tsx';
import type { ActionType } from './formCommand.ts';
import { ManeuverForm } from '../../attacks/ManeuverForm.tsx';
import { RollForm } from '../../upkeep/player.tsx';
import { DelayForm, FirstAidForm, PlainActionForm, ReadyForm, StanceForm } from '../../actions/player.tsx';

export interface ActionForm<Type extends ActionType> extends Pick<DialogProps, 'wide' | 'tall' | 'brief'> {
  /** It follows the character's name. */
  title: string;
  form: ComponentType<CommandFormProps<Type>>;
}

const brief = true;
const wide = true;

// It brings the whole sheet's fields with it, which the first load does without.
const LevelForm = lazyPart(async () => (await import('../../characters/LevelForm.tsx')).LevelForm);
// Few heroes have a special attack.
const TraitForm = lazyPart(async () => (await import('../../feats/TraitForm.tsx')).TraitForm);

const workshop = { title: '’s Ki workshop', form: InventionForm, wide };
const bare = (title: string) => ({ title, form: RollForm, brief });

const ACTION_FORMS = {
  CastPower: { title: ' casts', form: CastForm, wide, tall: true, brief },
  Attack: { title: ' attacks', form: AttackForm, brief, tall: true },
  Maneuver: { title: ' maneuvers', form: ManeuverForm, brief, tall: true },
  Feint: { title: ' feints', form: FeintForm, brief },
  RollCheck: { title: ' rolls', form: CheckForm, brief, tall: true },
  AnswerCheck: { title: ' rolls', form: AnswerForm, brief },
  Aid: { title: ' aids', form: AidForm, brief },
  FirstAid: { title: ' gives first aid', form: FirstAidForm, brief },
  UseFeat: { title: ' uses a feat', form: FeatForm, brief },
  UseTrait: { title: '’s special attack', form: TraitForm, brief },
  TakeStance: { title: '’s stance', form: StanceForm, brief },
  TakeAction: { title: ' acts', form: PlainActionForm, brief },
  Delay: { title: ' delays', form: DelayForm, brief },
  Ready: { title: ' readies an action', form: ReadyForm },
  SpendConviction: { title: '’s Conviction', form: ConvictionForm },
  Buy: { title: ' shops', form: BuyForm },
  GainLevel: { title: ' gains a level', form: LevelForm, wide, tall: true },
  UseTechnique: { title: ' uses a technique', form: TechniqueForm, brief },
  AttemptKiInvention: workshop,
  LearnFromTeacher: workshop,
  ChargeKi: bare(' charges Ki'),
  FinishCasting: bare(' rolls'),
  MaintainPower: bare(' rolls'),
  ResistPower: bare(' rolls'),
  DismissCheck: bare('’s check'),
  TotalDefense: bare(' defends'),
  StandUp: bare(' stands up'),
} satisfies Record<ActionType, Omit<ActionForm<never>, 'form'> & { form: unknown }>;

/** A command's form. The table above pairs each type with the form that takes it. */
export const actionFormOf = (type: ActionType) => ACTION_FORMS[type] as unknown as ActionForm<ActionType>;
