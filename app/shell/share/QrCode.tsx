import { useMemo } from 'react';
import { encode } from 'uqr';
import { useText } from '../../store/hooks.ts';
import { Callout } from '../../ui/Callout.tsx';

/** The most that the format holds at its lowest error correction. */
const CAPACITY = 2953;

/** A camera needs about 2 pixels a square, and from across a room it sees a projected code some 200 pixels wide. */
const MOST_SQUARES = 105;

export function QrCode({ address, className }: { readonly address: string; readonly className?: string }) {
  const { share } = useText();
  const code = useMemo(() => (address.length <= CAPACITY ? encode(address, { border: 4 }) : null), [address]);
  if (!code) return <Callout>{share.qrTooLong}</Callout>;
  const squares = code.data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  // Black on white in either theme: many phones cannot read it inverted.
  return (
    <div className={className}>
      <svg
        role="img"
        aria-label={share.qr}
        viewBox={`0 0 ${code.size} ${code.size}`}
        shapeRendering="crispEdges"
      >
        <rect width={code.size} height={code.size} fill="#fff" />
        <path d={squares} fill="#000" />
      </svg>
      {code.size > MOST_SQUARES && <Callout>{share.qrDense}</Callout>}
    </div>
  );
}
