// What the form of a command is built from. Every player loads it, so the GM's own fields stay out.
export * from './ApproachField.tsx';
export * from './AreaField.tsx';
export * from './BlowFields.tsx';
export * from './CheckSelect.tsx';
export * from './CommandForm.tsx';
export * from './dieFields.ts';
export * from './DistanceField.tsx';
export * from './ModifierField.tsx';
export * from './NoteField.tsx';
export * from './Odds.tsx';
export * from './RollOptions.tsx';
export * from './Switches.tsx';
export * from './TargetField.tsx';
export * from './useDraft.ts';
