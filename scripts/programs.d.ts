export function findProgram(setting: string): string | undefined;
