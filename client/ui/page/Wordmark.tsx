import icon from './icon.svg';
import { BASE } from '../../browser/site.ts';
import './Wordmark.css';

export function Wordmark() {
  return (
    <a className="wordmark" href={BASE} aria-label="Retcon: all your tables">
      <img src={icon} alt="" />
      <span>Retcon</span>
    </a>
  );
}
