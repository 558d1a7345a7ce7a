/** The actions that `TakeAction` takes, each with what it costs. */
export const PLAIN_ACTIONS = {
  move: 'move',
  run: 'full-round',
  aim: 'full-round',
  'drop-prone': 'free',
  'pick-up': 'move',
  reload: 'full-round',
  command: 'move',
  handle: 'move',
} as const;
export type PlainAction = keyof typeof PLAIN_ACTIONS;

/** A4: the actions and combat modifiers that no command applies, and that the GM judges by their text. */
export const ACTION_LIST = [
  {
    name: 'Begin or Complete a Full Action',
    text: 'A full-round action can be split over the standard actions of two turns. The GM waives the rules for its second half.',
  },
  {
    name: 'Combined Attack',
    text: 'Allies who strike together deal only their best damage, with 2 more for each other hit that is within 5 of it. The GM deals that damage.',
  },
  {
    name: 'Covering Fire',
    text: 'A full round of autofire gives an ally +4 Dodge, or a foe -4 on attacks and checks. The GM makes up the condition.',
  },
  { name: 'Drop an Item', text: 'It takes no action.' },
  {
    name: 'Ganging Up',
    text: 'Eight can surround someone in the open, five against a wall, three in a corner or a doorway, and one in a passage.',
  },
  { name: 'Speak', text: 'It takes no action, however witty.' },
  {
    name: 'Tying Up',
    text: 'Rope pins someone who is pinned or helpless, for good. Getting out is against 15 + the maneuver bonus of whoever tied it.',
  },
];

export const STANCES = ['aggressive', 'defensive'] as const;

/** E2: what a group can do together, besides attacking. */
export const GROUP_ACTIONS = ['stand-up', ...(Object.keys(PLAIN_ACTIONS) as PlainAction[])] as const;
