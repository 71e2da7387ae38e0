import type { ReactNode } from 'react';
import { variableOf } from '../theme/colors';

const paint = (color: string): string => `var(${variableOf(color)})`;
const primary = paint('primary');
const primaryDeep = paint('primaryDeep');
const primaryBright = paint('primaryBright');
const primarySoft = paint('primarySoft');
const secondary = paint('secondary');
const surface = paint('surface');

const SUBJECTS = {
  empty: (
    <>
      <path d="M54 22h52v78l-8.7-6-8.6 6-8.7-6-8.7 6-8.6-6-8.7 6z" fill={surface} />
      <path d="M66 42h28M66 56h28M66 70h14" stroke={primaryBright} />
      <circle cx="108" cy="84" r="14" fill={secondary} />
      <path d="M102 84h12" />
    </>
  ),
  card: (
    <>
      <rect
        x="42"
        y="28"
        width="84"
        height="54"
        rx="9"
        fill={secondary}
        transform="rotate(-9 84 55)"
      />
      <rect x="34" y="44" width="88" height="56" rx="9" fill={primary} />
      <rect x="45" y="57" width="17" height="13" rx="3" fill={secondary} stroke="none" />
      <path d="M46 86h14m8 0h14m8 0h14" stroke={surface} />
    </>
  ),
  gift: (
    <>
      <path
        d="M80 44C70 20 50 26 56 38c3 5 14 6 24 6s21-1 24-6c6-12-14-18-24 6z"
        fill={secondary}
      />
      <path d="M50 60h60v36a6 6 0 0 1-6 6H56a6 6 0 0 1-6-6z" fill={primary} />
      <rect x="44" y="44" width="72" height="18" rx="5" fill={primaryBright} />
      <path d="M73 44h14v58H73z" fill={secondary} />
    </>
  ),
  lost: (
    <>
      <path d="M80 20v84M64 104h32" />
      <path d="M54 28h54l12 11-12 11H54z" fill={secondary} />
      <path d="M104 58H52L40 69l12 11h52z" fill={surface} />
      <path d="M66 39h32M60 69h32" />
    </>
  ),
  trouble: (
    <>
      <path d="M52 86a19 19 0 0 1 0-38 27 27 0 0 1 52-5 22 22 0 0 1 3 43z" fill={surface} />
      <circle cx="80" cy="84" r="19" fill={secondary} />
      <path d="M80 74v11m0 8v1" />
    </>
  ),
  locked: (
    <>
      <path d="M62 56V42a18 18 0 0 1 36 0v14" strokeWidth="6" />
      <rect x="50" y="54" width="60" height="48" rx="10" fill={secondary} />
      <circle cx="80" cy="73" r="5" fill={primaryDeep} />
      <path d="M80 76v12" />
    </>
  ),
  maintenance: (
    <>
      <path d="M48 44v58m64-58v58M40 102h16m48 0h16" />
      <circle cx="48" cy="34" r="7" fill={secondary} />
      <circle cx="112" cy="34" r="7" fill={secondary} />
      <path d="M34 50h92v26H34z" fill={secondary} />
      <path d="m40 76 14-26h14L54 76zm28 0 14-26h14L82 76zm28 0 14-26h14l-14 26z" fill={primary} />
      <path d="M48 18v-5m-13 10-4-4m81-1v-5m13 10 4-4" stroke={primaryBright} />
    </>
  ),
};

export type DrawingName = keyof typeof SUBJECTS;

export function Drawing({ name, width = 176 }: { name: DrawingName; width?: number }): ReactNode {
  return (
    <svg width={width} height={width * 0.75} viewBox="0 0 160 120" aria-hidden>
      <circle cx="80" cy="62" r="56" fill={primarySoft} />
      <circle cx="18" cy="40" r="4" fill={secondary} />
      <circle cx="144" cy="88" r="5" fill={primaryBright} opacity="0.5" />
      <g
        fill="none"
        stroke={primaryDeep}
        strokeWidth="3"
        strokeLinecap="round"
        strokeLinejoin="round"
      >
        {SUBJECTS[name]}
      </g>
    </svg>
  );
}
