import type { Access } from '../connection/index.ts';

export const Overlay: (props: { access: Access }) => null = () => null;
