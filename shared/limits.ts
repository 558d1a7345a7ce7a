/** Every bound on what a table holds or a client sends (G9). Each is far above real play. */
export const LIMITS = {
  frameBytes: 64 * 1024,
  idLength: 64,
  nameLength: 80,
  chatLength: 2000,
  /** A reason, a note, or the text of a home-made power. */
  noteLength: 1000,
  searchLength: 200,
  sessionsPerTable: 1000,
  /** Of a GM's note, a handout or a party page. */
  pageLength: 16_000,
  /** Counted apart from the party's pages, so that running out tells the players nothing. */
  gmNotesPerTable: 200,
  partyPagesPerTable: 100,
  partyPagesPerSeat: 50,
  privateNotesPerSeat: 20,
  privateNotesPerTable: 500,
  /** Any further links work too, but do not follow a rename. */
  linksPerNote: 100,
  /** A player's. */
  pictureBytes: 1024 * 1024,
  /** In pixels. */
  pictureSide: 2048,
  /** The GM's, which may be a map. In Base64 it must fit a line of an import. */
  largePictureBytes: 8 * 1024 * 1024,
  largePictureSide: 8192,
  /** A phone has to hold four bytes for each. */
  largePicturePixels: 8192 * 4096,
  /** Far more than any camera or editor writes. */
  jpegSegments: 500,
  /** The GM and the players each have a quota, for the same reason. */
  gmPictureBytes: 64 * 1024 * 1024,
  playerPictureBytes: 8 * 1024 * 1024,
  picturesPerQuota: 500,
  /** Of the players' quota, so that one seat cannot fill it. */
  seatPictureBytes: 2 * 1024 * 1024,
  picturesPerSeat: 125,
  pictureUploadsAtOnce: 16,
  /** A session's recap, which is to fit a page. */
  recapLength: 2600,
  recapLines: 36,
  starsPerTable: 1000,
  /** A longer session is saved as several files. */
  entriesPerRecording: 5000,
  recordingBytes: 16 * 1024 * 1024,

  charactersPerTable: 200,
  /** Players add no more once this many are in sight, so that the GM has room for NPCs. */
  charactersForPlayers: 160,
  heroesPerSeat: 10,
  seatsPerTable: 100,
  /** People asking for a seat back. Past it, the oldest request is forgotten. */
  seatRequestsPerTable: 20,
  lastingPowersPerTable: 500,
  homemadePowersPerTable: 100,
  /** As many again can wait for the GM. This many of one character's can, however many others do. */
  offersPerCharacter: 5,
  /** Each may have its copies. */
  sheetsPerEncounter: 12,
  powersPerSheet: 150,
  featsPerSheet: 50,
  /** With its choices, such as the four skills of Skill Mastery. */
  featLength: 200,
  traitsPerSheet: 30,
  skillsPerSheet: 60,
  weaponsPerSheet: 20,
  gearPerSheet: 60,
  itemsPerSheet: 20,
  sheetNotesLength: 4000,
  switchesPerRoll: 20,
  modifiersPerCondition: 10,
  /** Checks that the GM has put to one character, and that wait for their roll. */
  checksAskedPerCharacter: 10,
  techniquesPerCharacter: 100,
  conditionsPerCharacter: 50,
  copiesPerCommand: 20,
  targetsPerCast: 20,
  handDicePerCommand: 400,
  pointsPerRuler: 50,

  notationLength: 200,
  dicePerRoll: 100,
  sidesPerDie: 1000,
  numberInRoll: 1_000_000,

  /** How many entries back a correction may reach, not counting bookkeeping such as moves on a map. */
  correctionReach: 2000,
  /** The same, counting every entry. */
  overallReach: 10_000,
  /** How many entries back a player may take back their own move. */
  takeBackReach: 200,
  /** What an entry's JSON has over this is taken from its sender's reserve. */
  usualEntryBytes: 2 * 1024,
  /** Each entry gives this much back to the GM's reserves, and as much to the players'. */
  refillBytes: 1024,
  gmReserveBytes: 4 * 1024 * 1024,
  /** An Undo takes twice its size. */
  correctionReserveBytes: 10 * 1024 * 1024,
  /** Enough to redo every Undo that is in reach, with some to spare for what was played since. */
  redoReserveBytes: 12 * 1024 * 1024,
  /** A seat may take this much of the players' reserve, and has its share even when that is used up. */
  seatReserveBytes: 2 * 1024 * 1024,
  playersReserveBytes: 6 * 1024 * 1024,
  seatShareBytes: 32 * 1024,
  /** A correction that changes more entries than this is sent as a new welcome. */
  entriesPerUpdate: 100,
  eventsPerUpdate: 2000,
  entriesPerWelcome: 50,
  entriesPerPage: 500,
  entriesPerTimeline: 2000,
  entriesPerPreview: 40,

  sheetFileBytes: 1024 * 1024,
  importBytes: 192 * 1024 * 1024,
  importLineBytes: 16 * 1024 * 1024,
  /** JSON values on one line, counted by its commas and opening brackets. */
  importLineValues: 2_000_000,
  /** An entry without its revisions, or one revision, which is parsed in one go. */
  importPartBytes: 2 * 1024 * 1024,
  importPartValues: 100_000,
  /** Of any list or record in an entry. */
  importListItems: 15_000,
  importRecordKeys: 500,
  /** An entry's table events, or the characters that they name. */
  importTableChanges: 500,
  /** Of each list or record that play can grow without end, such as who has ever been revealed. */
  importStateItems: 10_000,
  /** The length of any run of lines that one correction could reach, since a check holds them all at once. */
  importReachBytes: 76 * 1024 * 1024,
  importEntries: 200_000,
  /** Entries folded to check an import, counting again those that a correction works through. */
  importWork: 5_000_000,
  /** Each may hold `importReachBytes`, and a small node has room for only one. */
  importsAtOnce: 1,
  requestBytes: 16 * 1024,
  /** For the whole of an upload, and for any HTTP connection on which nothing moves. */
  uploadSeconds: 600,
  stalledRequestSeconds: 75,

  /** Sockets are counted on each node. */
  socketsPerSeat: 20,
  spectatorsPerTable: 5000,
  socketsPerNode: 50_000,
  helloSeconds: 10,
  /** A socket is pinged after this long in silence, and dropped after that long. */
  pingSeconds: 10,
  silenceSeconds: 45,
  /** A socket with more than this still unsent, besides its largest frame, is dropped, and rejoins. */
  sendBufferBytes: 2 * 1024 * 1024,
  /** With this many of its commands and previews unanswered, a socket is not read until one is. */
  repliesAwaited: 64,
  commandsQueuedPerTable: 10_000,
  commandsPerCommit: 128,
  tablesPerCommit: 500,
  /** A command with no outcome after this long is answered `unavailable`. Time spent on corrections does not count. */
  commandSeconds: 4,
  /** Once other nodes have got in ahead of a correction this often, its time does count. */
  correctionAttempts: 5,
  /** The longest that a table's commands wait for another node's slow correction. */
  holdSeconds: 30,
  commandsQueuedPerClient: 256,
  /** After this long the table has moved on, and the sender must say again that they mean it. */
  resendSeconds: 45,
  /** A delayed spectator holds this much of the table's news in memory. */
  delaySeconds: 300,
  /** The GM, the players and the spectators each have this many reads, downloads and previews under way. */
  readsAtOncePerTable: 2,
  /** Tables that have used more of their reserves than this are read one at a time, on each node. */
  heavyTableBytes: 10 * 1024 * 1024,
  readsWaitingPerTable: 500,
  /** For a read, a download or an upload to start. */
  queuedSeconds: 30,
  /** An upload or a download that moves less than this, in this long, is ended if another is waiting for it. */
  slowTransferBytes: 32 * 1024,
  slowTransferSeconds: 2,
  headCheckSeconds: 3,
  /** A table that no one is at leaves memory after this long. */
  idleTableSeconds: 60,
  /** Past this, news from other nodes is let go, and read from the log in its place. */
  newsHeld: 100,
  refusedRetries: 50_000,
  storeSeconds: 2,
  hostStoreSeconds: 120,
  /** A database that sleeps when idle has to wake first. */
  firstConnectSeconds: 10,
  postgresConnections: 7,
  /** New tables and pictures leave this much of the store for play, or a tenth of it if that is less. */
  roomForPlayBytes: 256 * 1024 * 1024,
  replicaSeconds: 5,
  draftSeconds: 600,
  stopSeconds: 3,
  lostTableDays: 7,
} as const;

/** How often things may be done on one node: `burst` at once, refilled at `perMinute`. */
export const RATES = {
  // By seat.
  commands: { burst: 100, perMinute: 600 },
  previews: { burst: 200, perMinute: 1800 },
  /** Undo, Redo, Amend and Reroll, and their previews. */
  corrections: { burst: 60, perMinute: 120 },
  /** Past it they are dropped. */
  signals: { burst: 60, perMinute: 1800 },

  /** By socket, of any kind. Past it the socket is closed. */
  frames: { burst: 5000, perMinute: 6000 },

  // By address.
  /** Sockets, and asking what a link is for. */
  connections: { burst: 10_000, perMinute: 6000 },
  /** Replay, pages of the log, and links. */
  reads: { burst: 600, perMinute: 3000 },
  timelines: { burst: 60, perMinute: 120 },
  /** Searches, and the recaps of single sessions. */
  searches: { burst: 120, perMinute: 240 },
  pictures: { burst: 2000, perMinute: 3000 },
  pictureUploads: { burst: 40, perMinute: 20 },
  /** Exports, full logs and sessions' recordings. */
  downloads: { burst: 20, perMinute: 20 },
  joins: { burst: 60, perMinute: 30 },
  newTables: { burst: 30, perMinute: 6 },
  forks: { burst: 10, perMinute: 2 },
  imports: { burst: 10, perMinute: 2 },
  badTokens: { burst: 60, perMinute: 60 },
  badFrames: { burst: 200, perMinute: 120 },
} as const;
