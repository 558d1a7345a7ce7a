export const TableSettings = () => null;
