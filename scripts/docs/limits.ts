import { LIMITS, RATES } from '../../shared/limits.ts';
import { TOPICS } from '../../shared/game/topics/index.ts';
import { table } from './markdown.ts';

type Limit = keyof typeof LIMITS;

/** By heading. A test fails if a limit is in none. */
export const LIMIT_NAMES: Record<string, Partial<Record<Limit, string>>> = {
  'Those that a group can meet': {
    correctionReach: 'Entries that an undo or an amendment can reach back, not counting moves on a map',
    overallReach: 'Entries that it can reach back, with moves counted',
    charactersPerTable: 'Heroes and NPCs at a table',
    heroesPerSeat: 'Heroes of one seat',
    chatLength: 'Letters in a chat message',
    pageLength: 'Letters in a note, a handout or a party page',
    gmNotesPerTable: "GM's notes and handouts at a table",
    privateNotesPerSeat: "One seat's private notes",
    pictureBytes: "A player's picture",
    largePictureBytes: "A picture of the GM's, such as a map",
    playerPictureBytes: "All of the players' pictures at a table",
    gmPictureBytes: "All of the GM's pictures at a table",
    importBytes: 'A table that is imported in the browser',
  },
  'Seats, talk and dice': {
    seatsPerTable: 'Seats at a table',
    seatRequestsPerTable: 'Requests for a seat back, past which the oldest is forgotten',
    nameLength: 'Letters in a name or a label',
    noteLength: "Letters in a command's note, a reason or a power's text",
    searchLength: 'Letters in a search',
    notationLength: 'Letters in dice notation, with its label',
    dicePerRoll: 'Dice in a plain roll',
    sidesPerDie: 'Sides of a die',
    numberInRoll: 'A number in a plain roll',
    handDicePerCommand: 'Physical dice in a command',
    delaySeconds: 'Delay on a spectator’s link',
  },
  'Sessions and notes': {
    sessionsPerTable: 'Sessions at a table',
    recapLength: "Letters in a session's recap",
    recapLines: "Lines in a session's recap",
    starsPerTable: 'Starred entries at a table',
    entriesPerRecording: 'Entries in one file of a saved session',
    recordingBytes: 'Story and states in one file of a saved session, before compression',
    partyPagesPerTable: 'Party pages at a table',
    partyPagesPerSeat: 'Party pages that one seat has started',
    privateNotesPerTable: 'Private notes at a table, with those of seats that are gone',
    linksPerNote: 'Links in one note that follow a rename',
  },
  Pictures: {
    pictureSide: "Pixels along either side of a player's picture",
    largePictureSide: "Pixels along either side of a GM's picture",
    largePicturePixels: "Pixels in all of a GM's picture",
    jpegSegments: 'Segments in a JPEG file before the one that gives its size',
    picturesPerQuota:
      'Pictures that the GM has, or the players together. A large one counts once for each MiB',
    seatPictureBytes: "One seat's share of the players' pictures",
    picturesPerSeat: 'Pictures of one seat',
    pictureUploadsAtOnce: 'Pictures that a node receives at once',
  },
  Sheets: {
    powersPerSheet: 'Powers on a sheet',
    featsPerSheet: 'Feats on a sheet',
    featLength: 'Letters in a feat, with its choices',
    skillsPerSheet: 'Skills on a sheet',
    weaponsPerSheet: 'Weapons on a sheet',
    gearPerSheet: 'Other gear on a sheet',
    itemsPerSheet: 'Supernatural items on a sheet',
    traitsPerSheet: 'Traits on a sheet',
    sheetNotesLength: "Letters in a sheet's notes",
    techniquesPerCharacter: 'Ki techniques of one character',
    offersPerCharacter: "Home-made powers in a hero's file that can always wait for the GM to accept them",
    sheetFileBytes: 'A character sheet file',
  },
  Play: {
    charactersForPlayers: 'Characters in sight, past which only the GM can add more',
    copiesPerCommand: 'Characters made in one step',
    sheetsPerEncounter: 'Kinds of NPC in one encounter',
    lastingPowersPerTable: 'Lasting powers up at a table',
    homemadePowersPerTable: 'Home-made powers at a table',
    targetsPerCast: 'Targets of a cast',
    switchesPerRoll: 'Circumstances claimed for one roll',
    conditionsPerCharacter: 'Conditions on one character',
    modifiersPerCondition: 'Modifiers of a made-up condition',
    checksAskedPerCharacter: 'Checks that wait for one character. Past it, the oldest is forgotten',
    pointsPerRuler: 'Points of a ruler that others are shown',
    takeBackReach: 'Entries after which a player can no longer take back a move',
  },
  'Large entries': {
    usualEntryBytes: "An entry that takes nothing from its sender's reserve",
    refillBytes: "What each entry gives back to the GM's reserves, and to the players'",
    gmReserveBytes: "The GM's reserve for larger entries",
    correctionReserveBytes: "The GM's reserve for corrections, of which an Undo takes twice its size",
    redoReserveBytes: 'The reserve for Redo alone',
    seatReserveBytes: "One seat's reserve",
    playersReserveBytes: 'The reserves of all seats together',
    seatShareBytes: "A seat's reserve, once other seats have used up what they share",
  },
  Imports: {
    importLineBytes: 'A line of an upload',
    importLineValues: 'JSON values on a line of an upload',
    importPartBytes: 'One entry of an upload, or one revision in it',
    importPartValues: 'JSON values in one entry or revision of an upload',
    importListItems: 'Items of a list in an upload',
    importRecordKeys: 'Keys of a record in an upload',
    importTableChanges: 'Changes to seats and reveals in one entry of an upload',
    importStateItems: "An uploaded table's past characters, or a scene's actions",
    importReachBytes: 'Any 10,000 lines in a row of an upload',
    importEntries: 'Entries in a table that is imported in the browser',
    importWork: 'Entries replayed to check an upload, with those that its corrections replay',
    importsAtOnce: 'Uploads that a node checks at once',
  },
  'Clients and requests': {
    frameBytes: 'A WebSocket frame',
    idLength: 'Letters in an id',
    entriesPerUpdate: 'Changed entries in an update, past which a new welcome is sent',
    eventsPerUpdate: "Events in an update's changed entries, past which a new welcome is sent",
    entriesPerWelcome: 'Entries in a welcome, not counting bookkeeping',
    entriesPerPage: 'Entries in a page of the log',
    entriesPerTimeline: 'Entries in one stretch of the timeline',
    entriesPerPreview: "Entries described in one page of a correction's preview",
    requestBytes: 'The body of a request that is not an import or a picture',
    uploadSeconds: 'Time for the whole of an upload',
    stalledRequestSeconds: 'Time that an HTTP connection may stay silent',
    socketsPerSeat: 'Sockets of one seat, on a node',
    spectatorsPerTable: 'Spectators at a table, on a node',
    helloSeconds: 'Time to say hello',
    pingSeconds: 'Silence before a socket is pinged',
    silenceSeconds: 'Silence before a socket is dropped',
    sendBufferBytes: 'Unsent data besides one frame, past which a slow reader is dropped and rejoins',
    repliesAwaited: 'Unanswered requests, past which a socket is not read',
    commandSeconds: 'Wait before a command is answered `unavailable`, not counting time spent on corrections',
    correctionAttempts:
      'Times that a correction may lose a race to another node, before the wait above applies to it',
    commandsQueuedPerClient: 'Commands that a page or the client library holds for the server',
    resendSeconds: 'Time for which a page or the client library keeps trying to send a command',
    readsAtOncePerTable: "Reads of a table's past under way, for each role",
    readsWaitingPerTable: "Reads of a table's past waiting, for each role",
    queuedSeconds: 'Wait for a read, a download or an upload to start',
    slowTransferBytes: 'Data that an upload or download must move in each period, while another waits',
    slowTransferSeconds: 'Length of that period',
  },
  'Nodes and stores': {
    socketsPerNode: 'Sockets on a node',
    commandsQueuedPerTable: 'Commands waiting at a table',
    commandsPerCommit: "One table's commands in one commit",
    tablesPerCommit: 'Tables in one statement to PostgreSQL',
    holdSeconds: "Time that a table's commands wait for another node's slow correction",
    heavyTableBytes:
      "Reserves in use at a table, past which a node reads only one such table's past at a time",
    headCheckSeconds: 'Time between checks for a lost message',
    idleTableSeconds: 'Time that an empty table stays in memory',
    newsHeld: 'Messages from other nodes that a busy table holds, before it reads the log instead',
    refusedRetries: 'Refused retries that a node on SQLite remembers',
    storeSeconds: 'Wait for the store to answer',
    hostStoreSeconds: "Wait for the store to answer one of the host's commands",
    firstConnectSeconds: 'Wait for the first connection to PostgreSQL',
    postgresConnections: "A node's connections to PostgreSQL",
    roomForPlayBytes: 'Room in the store that new tables and pictures leave for play',
    replicaSeconds: 'Wait for a Redis replica whose link has broken',
    draftSeconds: 'Time that an unfinished import or restore is kept after a crash',
    stopSeconds: 'Time for HTTP requests to finish when a node stops',
    lostTableDays: 'Days that a backup keeps a table which the store has lost',
  },
};

const RATE_NAMES: Record<keyof typeof RATES, [what: string, by: string]> = {
  commands: ['Commands', 'seat'],
  previews: ['Previews', 'seat'],
  corrections: ['Corrections, and their previews', 'seat'],
  signals: ['Signals: pointers, rulers, drags and typing. More are dropped', 'seat'],
  frames: ['Frames of any kind', 'socket'],
  connections: ['New sockets', 'address'],
  reads: ['Replays and pages of the log', 'address'],
  timelines: ['Timelines', 'address'],
  searches: ["Searches, lists of notes and sessions' recaps", 'address'],
  pictures: ['Pictures fetched', 'address'],
  pictureUploads: ['New pictures', 'address'],
  downloads: ['Exports, full logs and saved sessions', 'address'],
  joins: ['New seats', 'address'],
  newTables: ['New tables', 'address'],
  forks: ['Forks', 'address'],
  imports: ['Imports', 'address'],
  badTokens: ['Wrong tokens and keys', 'address'],
  badFrames: ['Malformed frames', 'address'],
};

const INTRODUCTIONS: Record<string, string> = {
  'Large entries': `These stop one person from filling a table with huge entries. An entry of the usual size is never refused for its
size. A larger one, such as a long note, takes what it has over that size from its sender's _reserve_, which refills as
play goes on. Each seat has its own reserve, and the GM has one for play and one for corrections. An Undo is accepted
only if there is room to redo it.`,
  Imports: `These apply to an import through the browser or the API. A table never accepts an entry that such an import would
refuse, but a very long campaign can outgrow the totals. The host can bring in a table of any size with \`retcon import\`.`,
  Rates: `Each node counts for itself. A GM's HTTP requests to their own table are counted apart from others at the same
address, so a room full of people on one connection cannot use up the GM's allowance.`,
};

const number = (value: number) => value.toLocaleString('en');

function amount(key: string, value: number): string {
  if (key.endsWith('Seconds')) return `${value} s`;
  if (!key.endsWith('Bytes')) return number(value);
  return value < 2 ** 20 ? `${value / 2 ** 10} KiB` : `${value / 2 ** 20} MiB`;
}

export function limitTables(): string {
  const ofTopics = TOPICS.flatMap((topic) => Object.entries(topic.limits ?? {}));
  const sections = Object.entries(LIMIT_NAMES).map(([heading, names]) => {
    const rows = Object.entries(names).map(([key, what]) => [what, amount(key, LIMITS[key as Limit])]);
    if (heading === 'Play') rows.push(...ofTopics.map(([what, most]) => [what, number(most)]));
    return `## ${heading}\n\n${INTRODUCTIONS[heading] ?? ''}\n\n${table(['What', 'At most'], rows)}`;
  });
  const rates = Object.entries(RATE_NAMES).map(([key, row]) => {
    const { burst, perMinute } = RATES[key as keyof typeof RATES];
    return [...row, number(burst), number(perMinute)];
  });
  const rateTable = table(['Rate', 'Counted by', 'At once', 'Then, a minute'], rates);
  return [...sections, `## Rates\n\n${INTRODUCTIONS.Rates}\n\n${rateTable}`].join('\n\n');
}
