import { useLayoutEffect, useRef, useState } from 'react';

interface PreviewProps {
  label: string;
  link: string;
  width: number;
  height: number;
}

/** Keeps a tall source from pushing its link off the screen. */
const TALLEST = 440;

/** The very page that OBS will load, at its size, scaled down to fit. */
export function Preview({ label, link, width, height }: PreviewProps) {
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect.width));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const scale = Math.min(1, room / width, TALLEST / height);
  return (
    <div ref={box}>
      <div className="stream-preview" style={{ width: width * scale, height: height * scale }}>
        {/* A new frame for each link, so that Back does not step through them. */}
        <iframe
          key={link}
          title={label}
          src={link}
          width={width}
          height={height}
          style={{ transform: `scale(${scale})` }}
          tabIndex={-1}
        />
      </div>
    </div>
  );
}
