import { expect, test } from 'vitest';
import { readSheetFile, writeSheetFile } from '../../shared/game/topics/characters/sheet-file.ts';

const readWith = (portrait: string) =>
  readSheetFile(
    new TextEncoder().encode(writeSheetFile({ sheet: { name: 'Kana', levels: {} }, progress: {}, portrait })),
  );

test("a hero's file holds her portrait letter for letter", () => {
  const portrait = `data:image/jpeg;base64,${'/9j+AbC0'.repeat(100_000)}==`;
  expect(readWith(portrait)).toMatchObject({ portrait });
});

test.each(['https://example.com/kana.png', 'data:image/svg+xml;base64,AAAA'])(
  '%s is no portrait',
  (portrait) => {
    expect(readWith(portrait)).toEqual({
      problem: 'That is not a character sheet. Portrait must be a picture, as Save file writes it.',
    });
  },
);
