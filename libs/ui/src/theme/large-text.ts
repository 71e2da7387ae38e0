import type { SystemStyleObject } from '@chakra-ui/react';

const USUAL_FONT_PX = 16;
const COLUMN_PX = 480;
/** A screen that holds less text than this width would at the usual size has no room for columns. */
const CRAMPED_PX = 260;

/**
 * Tells the styles how far the phone has enlarged text. Android's WebView scales every font and no
 * box, not even one in `rem`, so no media query can see it.
 */
export function markTextScale(): void {
  const root = document.documentElement;
  const scale = parseFloat(getComputedStyle(root).fontSize) / USUAL_FONT_PX;
  const isEnlarged = scale > 1;
  root.style.setProperty('--text-scale', String(isEnlarged ? scale : 1));
  const room = Math.min(innerWidth, COLUMN_PX) / scale;
  root.toggleAttribute('data-large-text', isEnlarged && room < CRAMPED_PX);
}

/** Styles for when enlarged text leaves no room for things side by side. */
export const withLargeText = (styles: SystemStyleObject): SystemStyleObject => ({
  '[data-large-text] &': styles,
});

/** A font size that is enlarged at most `times`: for text that is large already, or in a bar. */
export const growingUpTo = (times: number, size: string): string =>
  `calc(${size} * min(1, ${times} / var(--text-scale, 1)))`;
