import type { WholeView } from '../connection/index.ts';

export const CharacterTools: (props: { character: WholeView }) => null = () => null;
