import { directionOf } from './direction.ts';

/** Someone's own words, each line in the direction of its script, whatever stands around it. */
export function Prose({ text }: { text: string }) {
  return text.split(/(\n+)/).map((line, index) =>
    index % 2 ? (
      line
    ) : (
      <bdi key={index} dir={directionOf(line)}>
        {line}
      </bdi>
    ),
  );
}
