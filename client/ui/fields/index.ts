// The controls that forms are built from. All of them are in the first load.
export * from './AddField.tsx';
export * from './bind.ts';
export * from './Chips.tsx';
export * from './fields.tsx';
export * from './files.tsx';
export * from './lists.ts';
export * from './options.ts';
export * from './Stepper.tsx';
