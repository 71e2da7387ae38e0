import type { ReactNode } from 'react';
import { COLORS } from '../theme/colors';

export function Logo({ size = 56 }: { size?: number }): ReactNode {
  return (
    <svg width={size} height={size} viewBox="0 0 64 64" aria-hidden>
      <rect width="64" height="64" rx="18" fill={COLORS.primary} />
      <circle cx="30" cy="23" r="10" fill={COLORS.secondary} />
      <rect x="13" y="24" width="38" height="27" rx="7" fill={COLORS.surface} />
      <path d="M51 32H42a5.5 5.5 0 0 0 0 11h9z" fill={COLORS.primaryBright} />
      <circle cx="42.5" cy="37.5" r="2" fill={COLORS.surface} />
    </svg>
  );
}
