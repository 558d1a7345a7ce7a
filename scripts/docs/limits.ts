import { LIMITS, RATES } from '../../shared/limits.ts';

const LIMIT_NAMES: Record<keyof typeof LIMITS, string> = {
  frameBytes: 'A WebSocket frame',
  idLength: 'Characters in an id',
  nameLength: 'Characters in a name or a label',
  chatLength: 'Characters in a chat message',
  noteLength: "Characters in a command's note, a reason or a power's text",
  searchLength: 'Characters in a search',
  sessionsPerTable: 'Sessions at a table',
  pageLength: "Characters in a GM's note, a handout or a party page",
  gmNotesPerTable: "GM's notes and handouts at a table",
  partyPagesPerTable: 'Party pages at a table',
  pictureBytes: 'A picture',
  pictureSide: 'Pixels along either side of a picture',
  gmPictureBytes: "The GM's pictures at a table",
  playerPictureBytes: "The players' pictures at a table",
  picturesPerQuota: 'Pictures in each of those two quotas',
  pictureUploadsAtOnce: 'Pictures that a node receives at once',
  recapLength: "Characters in a session's recap",
  recapLines: "Lines in a session's recap",
  charactersPerTable: 'Heroes and NPCs at a table',
  heroesPerSeat: 'Heroes of one seat',
  seatsPerTable: 'Seats at a table',
  seatRequestsPerTable: 'Requests for a seat back, past which the oldest is forgotten',
  lastingPowersPerTable: 'Lasting powers up at a table',
  homemadePowersPerTable: 'Home-made powers at a table',
  powersPerSheet: 'Powers on a sheet',
  featLength: 'Characters in a feat, with its choices',
  skillsPerSheet: 'Skills on a sheet',
  weaponsPerSheet: 'Weapons on a sheet',
  gearPerSheet: 'Other gear on a sheet',
  sheetNotesLength: "Characters in a sheet's notes",
  switchesPerRoll: 'Circumstances claimed for one roll',
  modifiersPerCondition: 'Modifiers of a made-up condition',
  checksAskedPerCharacter: 'Checks that wait for one character. Past it, the oldest is forgotten',
  encountersPerTable: 'Prepared encounters at a table',
  sheetsPerEncounter: 'Kinds of NPC in one encounter',
  traitsPerSheet: 'Traits on a sheet',
  featsPerSheet: 'Feats on a sheet',
  techniquesPerCharacter: 'Ki techniques of one character',
  conditionsPerCharacter: 'Conditions on one character',
  copiesPerCommand: 'Characters made in one step',
  targetsPerCast: 'Targets of a cast',
  handDicePerCommand: 'Physical dice in a command',
  notationLength: 'Characters of dice notation, with its label',
  dicePerRoll: 'Dice in a plain roll',
  sidesPerDie: 'Sides of a die',
  correctionReach: 'Entries that a correction reaches back',
  eventsPerEntry: 'Events in an entry, on average',
  eventsInReserve: 'Events by which large entries and corrections may run over that',
  entriesPerUpdate: 'Changed entries in an update, past which a new welcome is sent',
  entriesPerWelcome: 'Entries in a welcome',
  entriesPerPage: 'Entries in a page of the log',
  entriesPerTimeline: 'Entries in one stretch of the timeline',
  sheetFileBytes: 'A character sheet file',
  importBytes: 'An uploaded import',
  importLineBytes: 'A line of an upload',
  importLineValues: 'JSON values on a line of an upload',
  importPartBytes: 'One entry of an upload, or one revision in it',
  importPartValues: 'JSON values in that',
  importListItems: 'Items of a list in an upload',
  importRecordKeys: 'Keys of a record in an upload',
  importTableChanges: 'Changes to seats and reveals in one entry of an upload',
  importStateItems: "An uploaded table's past characters, or a scene's actions",
  importReachBytes: 'Any 2,000 lines of an upload',
  importEntries: 'Entries in an uploaded import',
  importWork: 'Entries folded to check an upload, with those that its corrections fold again',
  importsAtOnce: 'Uploads that a node checks at once',
  requestBytes: 'Any other request body',
  uploadSeconds: 'The whole of an upload',
  stalledRequestSeconds: 'An HTTP connection on which nothing moves',
  socketsPerSeat: 'Sockets of one seat, on a node',
  spectatorsPerTable: 'Spectators at a table, on a node',
  socketsPerNode: 'Sockets on a node',
  helloSeconds: 'Time to say hello',
  pingSeconds: 'Silence before a socket is pinged',
  silenceSeconds: 'Silence before a socket is dropped',
  sendBufferBytes: 'Unsent data besides one frame, past which a slow reader is dropped and rejoins',
  repliesAwaited: 'Unanswered requests, past which a socket is not read',
  commandsQueuedPerTable: 'Commands waiting at a table',
  commandsPerCommit: "One table's commands in one commit",
  commandSeconds: 'Wait before a command is answered `unavailable`',
  readsAtOncePerTable: "Reads of a table's past under way, for each role",
  readsWaitingPerTable: "Reads of a table's past waiting, for each role",
  queuedSeconds: 'Wait for a read, a download or an upload to start',
  slowTransferBytes: 'An upload or download is ended, if another waits, when it moves under',
  slowTransferSeconds: 'Time that it has to move that much',
  headCheckSeconds: 'Time between checks for a lost message',
  idleTableSeconds: 'Time that an empty table stays in memory',
};

const RATE_NAMES: Record<keyof typeof RATES, [what: string, by: string]> = {
  commands: ['Commands', 'seat'],
  previews: ['Previews', 'seat'],
  corrections: ['Corrections, and their previews', 'seat'],
  frames: ['Frames of any kind', 'socket'],
  connections: ['New sockets', 'address'],
  reads: ['Replays and pages of the log', 'address'],
  timelines: ['Timelines', 'address'],
  searches: ["Searches, lists of notes and sessions' recaps", 'address'],
  pictures: ['Pictures fetched', 'address'],
  pictureUploads: ['New pictures', 'address'],
  downloads: ['Exports and full logs', 'address'],
  joins: ['New seats', 'address'],
  newTables: ['New tables', 'address'],
  forks: ['Forks', 'address'],
  imports: ['Imports', 'address'],
  badTokens: ['Wrong tokens and keys', 'address'],
  badFrames: ['Malformed frames', 'address'],
};

const number = (value: number) => value.toLocaleString('en');

function amount(key: string, value: number): string {
  if (key.endsWith('Seconds')) return `${value} s`;
  if (!key.endsWith('Bytes')) return number(value);
  return value < 2 ** 20 ? `${value / 2 ** 10} KiB` : `${value / 2 ** 20} MiB`;
}

const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

export function limitTables(): string {
  const limits = Object.entries(LIMIT_NAMES).map(([key, what]) => [
    what,
    amount(key, LIMITS[key as keyof typeof LIMITS]),
  ]);
  const rates = Object.entries(RATE_NAMES).map(([key, row]) => {
    const { burst, perMinute } = RATES[key as keyof typeof RATES];
    return [...row, number(burst), number(perMinute)];
  });
  return `${table(['What', 'At most'], limits)}\n\n${table(['Rate', 'Counted by', 'At once', 'Then, a minute'], rates)}`;
}
