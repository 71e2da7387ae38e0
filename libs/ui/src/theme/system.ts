import {
  type SystemContext,
  createSystem,
  defaultBaseConfig,
  defineConfig,
} from '@chakra-ui/react';
import { COLORS, FONT } from './colors';
import { growingUpTo } from './large-text';

const tokens = <Value>(values: Record<string, Value>): Record<string, { value: Value }> =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));

const STEPS = [0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24];
const scale = Object.fromEntries(STEPS.map((step) => [step, `${step * 4}px`]));
const figures = { fontWeight: 600, fontVariantNumeric: 'tabular-nums' };

// Built on the base configuration: Chakra's default theme would add 36 kB to the first screen.
const config = defineConfig({
  preflight: true,
  globalCss: {
    // Thai marks stack above and below the line, and are clipped under a line height of 1.5.
    html: { fontFamily: FONT, lineHeight: 1.55, color: 'ink', bg: 'page' },
    body: { WebkitTapHighlightColor: 'transparent', overflowWrap: 'break-word' },
    // An input cuts off what rises above its line, as a tone mark on a vowel does.
    input: { lineHeight: 2 },
    // Chromium gives a placeholder a short line of its own, whatever the input's is.
    'input::placeholder': { overflow: 'visible' },
    ':focus-visible': { outline: '3px solid {colors.primaryBright}', outlineOffset: '2px' },
    '*, *::before, *::after': {
      _motionReduce: { animation: 'none !important', transition: 'none !important' },
    },
  },
  theme: {
    breakpoints: { md: '768px' },
    keyframes: {
      spin: { to: { transform: 'rotate(360deg)' } },
      pulse: { '50%': { opacity: 0.5 } },
      'fade-in': { from: { opacity: 0 } },
    },
    tokens: {
      colors: tokens(COLORS),
      gradients: tokens({
        brand: 'linear-gradient(135deg, {colors.primary}, {colors.primaryDeep})',
      }),
      spacing: tokens({ ...scale, safeBottom: 'env(safe-area-inset-bottom, 0px)' }),
      sizes: tokens({ ...scale, full: '100%', tap: '44px', column: '480px' }),
      radii: tokens({ control: '14px', panel: '18px', full: '9999px' }),
      shadows: tokens({
        panel: '0 1px 3px rgba(18, 41, 42, 0.08)',
        raised: '0 8px 24px rgba(18, 41, 42, 0.22)',
      }),
      zIndex: tokens({ bar: 10, sheet: 20, loading: 30, toast: 40, blocker: 50 }),
    },
    textStyles: tokens({
      title: { fontSize: growingUpTo(1.6, '1.25rem'), fontWeight: 600 },
      heading: { fontSize: '1.0625rem', fontWeight: 600 },
      strong: { fontWeight: 600 },
      small: { fontSize: '0.875rem' },
      tiny: { fontSize: '0.8125rem' },
      figure: figures,
      amount: { ...figures, fontSize: growingUpTo(1.2, '2rem'), lineHeight: 1.5 },
    }),
  },
});

function build(): SystemContext {
  const built = createSystem(defaultBaseConfig, config);
  // Chakra compiles an element's recipe, and so empties its cache, each time the element renders.
  const recipes = new WeakMap<object, ReturnType<typeof built.cva>>();
  function cva(recipe: Parameters<typeof built.cva>[0]): ReturnType<typeof built.cva> {
    const compiled = recipes.get(recipe) ?? built.cva(recipe);
    recipes.set(recipe, compiled);
    return compiled;
  }
  return { ...built, cva } as SystemContext;
}

let system: SystemContext | undefined;

/** Built on first use, so that the app's first request need not wait for it. */
export const themeSystem = (): SystemContext => (system ??= build());
