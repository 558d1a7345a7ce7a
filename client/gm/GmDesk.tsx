export const GmDesk = () => null;
