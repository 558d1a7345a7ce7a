import { useRef } from 'react';
import { Button, type ButtonProps } from '../index.ts';

/** Hands the browser a file to save. The browser makes the name safe for the disk. */
export function saveFile(name: string, contents: Blob) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function FileButton({ onFile, ...button }: ButtonProps & { onFile: (file: File) => unknown }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="upload" {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Otherwise choosing the same file again, once mended, would fire no event.
          target.value = '';
        }}
      />
    </>
  );
}
