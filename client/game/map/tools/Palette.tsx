import { capitalise } from '../../../../shared/english.ts';
import { SKETCH_COLOURS, type SketchColour } from '../../../../shared/game/client.ts';
import { Button } from '../../../ui/index.ts';

const PENS = ['Line', 'Shape', 'Label', 'Erase'] as const;
export type Pen = (typeof PENS)[number];

interface PaletteProps {
  pen: Pen;
  setPen: (pen: Pen) => void;
  colour: SketchColour;
  setColour: (colour: SketchColour) => void;
}

export function Palette({ pen, setPen, colour, setColour }: PaletteProps) {
  return (
    <>
      <div role="group" aria-label="Pen">
        {PENS.map((each) => (
          <Button key={each} small variant="quiet" aria-pressed={each === pen} onClick={() => setPen(each)}>
            {each}
          </Button>
        ))}
      </div>
      {pen !== 'Erase' && (
        <div className="swatches" role="group" aria-label="Colour">
          {SKETCH_COLOURS.map((each) => (
            <button
              key={each}
              type="button"
              className={`swatch in-${each}`}
              aria-label={capitalise(each)}
              title={capitalise(each)}
              aria-pressed={each === colour}
              onClick={() => setColour(each)}
            />
          ))}
        </div>
      )}
    </>
  );
}
