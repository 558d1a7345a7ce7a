// What a test gets of an edited release.
export { entrySchemas } from '../../shared/engine/model/entry.ts';
export { RULES } from '../../shared/game/index.ts';
