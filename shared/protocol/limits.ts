/** Every bound on what a table holds or a client sends (G9). Each is far above real play. */
export const LIMITS = {
  frameBytes: 64 * 1024,
  idLength: 64,
  nameLength: 80,
  chatLength: 2000,
  /** A reason, a note, or the text of a home-made power. */
  noteLength: 1000,

  charactersPerTable: 200,
  heroesPerSeat: 10,
  seatsPerTable: 100,
  lastingPowersPerTable: 500,
  homemadePowersPerTable: 100,
  powersPerSheet: 150,
  featsPerSheet: 50,
  techniquesPerCharacter: 100,
  copiesPerCommand: 20,
  targetsPerCast: 20,
  handDicePerCommand: 400,

  notationLength: 100,
  dicePerRoll: 100,
  sidesPerDie: 1000,

  /** How many entries back a correction may reach. */
  correctionReach: 2000,
  /** A correction that changes more entries than this is sent as a new welcome. */
  entriesPerUpdate: 100,
  entriesPerWelcome: 50,
  entriesPerPage: 500,
  entriesPerTimeline: 2000,

  sheetFileBytes: 64 * 1024,
  importBytes: 128 * 1024 * 1024,
  importLineBytes: 16 * 1024 * 1024,
  importEntries: 200_000,
  /** Entries folded to check an import, counting again those that a correction works through. */
  importWork: 5_000_000,
} as const;
