// The parts that any screen is built from. All of them are in the first load.
export * from './Button.tsx';
export * from './classes.ts';
export * from './Dialog.tsx';
export * from './DialogHost.tsx';
export * from './direction.ts';
export * from './Disclosure.tsx';
export * from './focus.ts';
export * from './Form.tsx';
export * from './Icon.tsx';
export * from './Menu.tsx';
export * from './Notice.tsx';
export * from './Part.tsx';
export * from './Progress.tsx';
export * from './Prose.tsx';
export * from './useHasLasted.ts';
export * from './useLastKnown.ts';
export * from './useTask.ts';
