import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { COLORS } from '../theme/colors';

/** The dark modules as an SVG path, on a square of `size` modules that includes the quiet zone. */
export function qrPath(value: string): { path: string; size: number } {
  const { data, size } = encode(value, { ecc: 'M', border: 3 });
  const path = data
    .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return { path, size };
}

export function QrCode({
  value,
  label,
  width = 220,
}: {
  value: string;
  label: string;
  width?: number;
}): ReactNode {
  const { path, size } = qrPath(value);
  return (
    <svg
      role="img"
      aria-label={label}
      width={width}
      height={width}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill={COLORS.surface} />
      <path d={path} fill={COLORS.ink} />
    </svg>
  );
}
