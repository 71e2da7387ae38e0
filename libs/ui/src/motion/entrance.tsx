import { LazyMotion, MotionConfig, type FeatureBundle } from 'framer-motion';
import { div as MotionDiv } from 'framer-motion/m';
import type { ReactNode } from 'react';

// If the animations never arrive, the content still shows where it starts from.
const loadFeatures = (): Promise<FeatureBundle> =>
  import('./features').then(
    (features) => features.default,
    () => new Promise(() => undefined),
  );

const STARTS = { rise: { y: 16 }, pop: { scale: 0.6 } };

export function Entrance({
  kind,
  children,
}: {
  kind: keyof typeof STARTS;
  children: ReactNode;
}): ReactNode {
  return (
    <LazyMotion features={loadFeatures} strict>
      <MotionConfig reducedMotion="user">
        <MotionDiv
          initial={STARTS[kind]}
          animate={{ y: 0, scale: 1 }}
          transition={{ type: 'spring', duration: 0.3, bounce: kind === 'pop' ? 0.5 : 0 }}
        >
          {children}
        </MotionDiv>
      </MotionConfig>
    </LazyMotion>
  );
}
