import { ASK_THE_HOST, RefusedImport, type ImportLimits } from '../../shared/engine/history/transfer.ts';
import type { Pause } from '../../shared/engine/log/work.ts';
import { LIMITS } from '../../shared/limits.ts';

const NEWLINE = 0x0a;

export const megabytes = (bytes: number) => `${bytes / 1024 / 1024} MiB`;

export const FILE_TOO_LARGE = `the file is larger than the limit of ${megabytes(LIMITS.importBytes)}`;

/** The lines of an import, within its limits in bytes. Throws `RefusedImport`. */
export async function* linesOf(
  file: AsyncIterable<Buffer>,
  limits: ImportLimits,
  pauseIfDue: Pause,
): AsyncGenerator<string> {
  const utf8 = new TextDecoder('utf-8', { fatal: true }); // It drops a BOM.
  const pieces: string[] = [];
  let number = 1;
  let fileBytes = 0;
  let lineBytes = 0;

  const refuse = (cause: string, remedy = '') =>
    new RefusedImport(`Line ${number} cannot be imported: ${cause}.${remedy}`);
  const tooLarge = (cause: string) => refuse(cause, ` ${ASK_THE_HOST}`);
  function decode(bytes?: Buffer): void {
    try {
      pieces.push(utf8.decode(bytes, { stream: bytes !== undefined }));
    } catch {
      throw refuse('it is not UTF-8 text');
    }
  }
  function endLine(): string {
    decode();
    return pieces.splice(0).join('');
  }

  for await (const chunk of file) {
    for (let start = 0; start < chunk.length;) {
      const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
      decode(chunk.subarray(start, end));
      fileBytes += end - start;
      lineBytes += end - start;
      start = end;
      if (fileBytes > limits.importBytes) throw tooLarge(FILE_TOO_LARGE);
      if (lineBytes > limits.importLineBytes)
        throw tooLarge(`it is longer than the limit of ${megabytes(limits.importLineBytes)}`);
      await pauseIfDue();
      if (chunk[end - 1] !== NEWLINE) break;

      yield endLine();
      number++;
      lineBytes = 0;
    }
  }
  if (lineBytes > 0) yield endLine();
}
