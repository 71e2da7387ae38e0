import type { ReactNode } from 'react';
import { variableOf } from '../theme/colors';
import drawings from './drawings.svg?url';
import type { DrawingName } from './names';

const paint = (color: string): string => `var(${variableOf(color)})`;

// The others are fetched when one is first shown. This one must show when nothing can be.
const TROUBLE = (
  <>
    <path d="M52 86a19 19 0 0 1 0-38 27 27 0 0 1 52-5 22 22 0 0 1 3 43z" fill={paint('surface')} />
    <circle cx="80" cy="84" r="19" fill={paint('secondary')} />
    <path d="M80 74v11m0 8v1" />
  </>
);

export function Drawing({ name, width = 176 }: { name: DrawingName; width?: number }): ReactNode {
  return (
    <svg width={width} height={width * 0.75} viewBox="0 0 160 120" aria-hidden>
      <circle cx="80" cy="62" r="56" fill={paint('primarySoft')} />
      <circle cx="18" cy="40" r="4" fill={paint('secondary')} />
      <circle cx="144" cy="88" r="5" fill={paint('primaryBright')} opacity="0.5" />
      <g
        fill="none"
        stroke={paint('primaryDeep')}
        strokeWidth="3"
        strokeLinecap="round"
        strokeLinejoin="round"
      >
        {name === 'trouble' ? TROUBLE : <use href={`${drawings}#${name}`} />}
      </g>
    </svg>
  );
}
