import { useRef, useState } from 'react';
import { Button } from '../index.ts';
import { Field, type Labelled } from './fields.tsx';
import './CopyField.css';

/** A link to hand on. */
export function CopyField({ value, ...field }: Labelled & { value: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  function copy() {
    input.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- the clipboard API is missing over plain HTTP
    if (document.execCommand('copy')) setCopied(value);
  }

  return (
    <Field {...field}>
      {(control) => (
        <div className="copy-field field-and-button">
          <input
            {...control}
            ref={input}
            className="input"
            readOnly
            value={value}
            onFocus={(event) => event.target.select()}
          />
          <Button
            icon={copied === value ? 'check' : 'copy'}
            aria-label={`Copy ${field.label}`}
            onClick={copy}
          >
            {copied === value ? 'Copied' : 'Copy'}
          </Button>
          <span role="status" className="visually-hidden">
            {copied === value && `${field.label} copied`}
          </span>
        </div>
      )}
    </Field>
  );
}
