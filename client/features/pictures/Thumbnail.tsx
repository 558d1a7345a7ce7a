import { usePicture } from '../../table/index.ts';
import './pictures.css';

export function Thumbnail({ id, label }: { id: string; label: string }) {
  const url = usePicture(id);
  return url ? (
    <img className="thumbnail" src={url} alt={label} decoding="async" />
  ) : (
    <span className="thumbnail" role="img" aria-label={label} />
  );
}
