/** Raise when `decide` may give other events for the same command. Corrections do not cross a change. */
export const RULES_VERSION = 1;

/** Raise when folding the same events gives another state. Snapshots of other versions are ignored. */
export const REDUCERS_VERSION = 2;
