import type { PublicAddress } from '../../../shared/engine/client.ts';
import { IS_HOME_NETWORK, IS_LOOPBACK } from '../../browser/site.ts';
import { makeLink } from '../../connection/index.ts';
import { useSeat } from '../../table/index.ts';
import { CopyField } from '../../ui/fields/CopyField.tsx';
import { Notice } from '../../ui/index.ts';

/** Says so if friends elsewhere cannot open the links beside it, and what to do about that. */
export function Reach({ address }: { address: PublicAddress }) {
  const { isGm } = useSeat();
  if (address.status === 'opening') {
    return (
      <Notice role="status">
        <b>The tunnel is down, so wait before you send a link.</b> Retcon is opening it, and its terminal says
        how that goes.
      </Notice>
    );
  }
  if (address.status === 'open') return null;
  const share = <code>npm start &quot;--&quot; --share</code>;
  if (IS_LOOPBACK) {
    return (
      <Notice>
        <b>Links work only on this computer.</b> For friends to join from anywhere, stop Retcon and start it
        again with {share}, or <code>retcon serve --share</code>. Your table is kept.
      </Notice>
    );
  }
  return (
    isGm &&
    IS_HOME_NETWORK && (
      <p className="hint">
        Links work on your own network. For friends elsewhere, start Retcon with <code>--share</code>.
      </p>
    )
  );
}

export const needsLocalLink = (address: PublicAddress) =>
  IS_LOOPBACK && address.status === 'open' && !address.lasts;

interface LocalLinkProps {
  address: PublicAddress;
  label: string;
  token: string;
  page?: 'overlay';
}

/** For a link that the host saves, which would otherwise end with a tunnel whose address does not last. */
export function LocalLink({ address, label, token, page }: LocalLinkProps) {
  const { access } = useSeat();
  if (!needsLocalLink(address)) return null;
  return (
    <CopyField
      label={`${label}, on this computer`}
      hint="Save this one. The tunnel’s address is new each time."
      value={makeLink({ ...access, token }, page)}
    />
  );
}
