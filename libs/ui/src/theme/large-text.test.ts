// @vitest-environment jsdom
import { afterEach, expect, test, vi } from 'vitest';
import { markTextScale } from './large-text';

const root = document.documentElement;

afterEach(() => {
  vi.unstubAllGlobals();
  root.removeAttribute('style');
  root.removeAttribute('data-large-text');
});

test.each([
  { width: 320, fontPx: 16, scale: '1', isLarge: false },
  { width: 240, fontPx: 16, scale: '1', isLarge: false },
  { width: 320, fontPx: 13.6, scale: '1', isLarge: false },
  { width: 360, fontPx: 20, scale: '1.25', isLarge: false },
  { width: 320, fontPx: 20, scale: '1.25', isLarge: true },
  { width: 360, fontPx: 32, scale: '2', isLarge: true },
  { width: 800, fontPx: 32, scale: '2', isLarge: true },
])(
  'at $width px, a font of $fontPx px is large text: $isLarge',
  ({ width, fontPx, scale, isLarge }) => {
    vi.stubGlobal('innerWidth', width);
    root.style.fontSize = `${fontPx}px`;
    markTextScale();
    expect(root.style.getPropertyValue('--text-scale')).toBe(scale);
    expect(root.hasAttribute('data-large-text')).toBe(isLarge);
  },
);
