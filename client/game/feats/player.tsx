import { asTargets, featName, featsOf, idsOf, readFeat, type Feat } from '../../../shared/game/client.ts';
import { titled } from '../../../shared/english.ts';
import type { Draft, OwnOccasion, Screens } from '../../table/index.ts';
import { ifAny, PickMany } from '../../ui/fields/index.ts';
import { lazyPart } from '../../ui/index.ts';
import { CommandForm, Odds } from '../common/forms/index.ts';
import { whyHelpless } from '../common/helpless.ts';
import { targetOptions } from '../common/targets.ts';
import { isWaiting } from '../common/waiting.ts';

/** The uses that are aimed at others. */
const isAimedFeat = ({ use }: Feat) =>
  ['inspire', 'plan', 'fascinate', 'suggest', 'assess', 'redirect'].includes(use ?? '');

/** The uses that are seldom wanted, and so are under More actions. */
const RARE: Feat['use'][] = ['assess', 'monkey', 'familiar'];

function FeatForm({ state, character, command, change, rolls }: Draft<'UseFeat'>) {
  const feat = readFeat(command.feat)?.feat;
  return (
    <CommandForm verb={`Use ${feat?.name ?? 'it'}`} icon="star">
      <p className="story">
        <b>{featName(command.feat)}.</b> {feat?.text}
      </p>
      {feat && isAimedFeat(feat) && (
        <PickMany
          label="On whom"
          options={targetOptions(state, character.id)}
          values={idsOf(command.targets ?? [])}
          onChange={(ids) => change({ targets: ifAny(asTargets(ids)) })}
        />
      )}
      <Odds rolls={rolls} />
    </CommandForm>
  );
}

/** The feats that are actions. */
const featsOfUse =
  (areRare: boolean) =>
  ({ state, character }: OwnOccasion) =>
    (whyHelpless(character) ? [] : featsOf(character)).map(({ feat: { use }, key }) => {
      const isOfUse =
        use === 'seize' ? state.combat?.round === 1 && isWaiting(state, character.id) : use !== undefined;
      return (
        isOfUse &&
        RARE.includes(use) === areRare && { label: featName(key), with: { feat: key }, atOnce: false }
      );
    });

export const screens: Screens = {
  commands: {
    UseFeat: {
      label: 'Use a feat',
      icon: 'next',
      who: 'actor',
      dialog: { title: ' uses a feat', brief: true },
      offered: { remedies: featsOfUse(false), moreActions: featsOfUse(true) },
      Form: FeatForm,
    },
    UseTrait: {
      label: 'Use a special attack',
      who: 'actor',
      dialog: { title: '’s special attack', brief: true },
      // Few heroes have one.
      Form: lazyPart(async () => (await import('./TraitForm.tsx')).TraitForm),
      isComplete: ({ targets = [], at }) => targets.length > 0 || at !== undefined,
      describe: ({ trait }) => `Use ${titled(trait)}`,
    },
  },
};
