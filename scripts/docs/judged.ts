import { CREATURE_TRAITS } from '../../shared/game/content/creatures/creature-trait-list.ts';
import { FEATS } from '../../shared/game/content/feats/feat-list.ts';

const LIGHT = 'Retcon does not know the light, or who can see whom';

/** Why each is the GM's, by its id. They are here, and not in their rows, so that no player's browser loads them. */
export const REASONS: Record<string, string> = {
  'animal-empathy': 'The checks are ordinary ones. What an animal makes of them is story',
  benefit: 'It is whatever was agreed. An heirloom goes on the sheet as gear',
  connected: 'The check is an ordinary one, and the GM names its Difficulty and the favour',
  contacts: 'It only saves time in the story',
  'hide-in-plain-sight': LIGHT,
  'imbue-item': 'Retcon has no crafting. What is made goes on the sheet as gear',
  'night-vision': LIGHT,
  trackless: 'Retcon does not know whose trail a Survival check follows',
  trailblazer: 'A map has no rough ground, so none slows anyone',
  'well-informed': 'The check is an ordinary one. What has been heard is story',

  'alternate-form': 'It changes no number, since a map has no water and the best speed counts (B3)',
  blindsense: 'It changes no roll. Retcon does not know who has found whom',
  'create-spawn': 'The GM chooses what becomes of the dead, who may be heroes',
  'grave-sense': 'It changes no roll',
  rejuvenation: 'It happens days later, off stage',
  scent: 'It changes no roll. Retcon does not know who has found whom',
  'soul-pool': 'It is one creature’s own points, which the GM counts and spends',
  split: 'The game does not say when a blow splits it, or what the halves are like',
};

export const JUDGED = {
  Feat: FEATS.filter(({ gmJudges }) => gmJudges).map(({ id, name, text }) => ({ id, name, text })),
  Trait: CREATURE_TRAITS.filter(({ gmJudges }) => gmJudges).map(({ id, name, text }) => ({
    id,
    name,
    // The sheet has the rest.
    text: text({ trait: id }).replace(/(?<=\.) .*/, ''),
  })),
};

/** The feats and the traits that are left to the GM, each with what it does and why. */
export const judgedTables = () =>
  Object.entries(JUDGED)
    .map(([kind, rows]) =>
      [
        `## ${kind}s\n\n| ${kind} | What it does | Why it is the GM's |\n| --- | --- | --- |`,
        ...rows
          .toSorted((one, other) => one.id.localeCompare(other.id, 'en'))
          .map(({ id, name, text }) => `| ${name} | ${text} | ${REASONS[id] ?? ''} |`),
      ].join('\n'),
    )
    .join('\n\n');
