import type { FeedEntry } from '../connection/index.ts';

export const EntryTools: (props: { entry: FeedEntry }) => null = () => null;
