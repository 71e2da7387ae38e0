import { chakra } from '@chakra-ui/react';
import { growingUpTo } from '../theme/large-text';

/** The bar that keeps the main button within the thumb's reach. `Screen` makes one of its `footer`. */
export const ScreenFooter = chakra('div', {
  base: {
    display: 'flex',
    flexDirection: 'column',
    position: 'sticky',
    bottom: 0,
    gap: 2,
    p: 4,
    pb: 'calc({spacing.4} + {spacing.safeBottom})',
    fontSize: growingUpTo(1.6, '1rem'),
    bg: 'surface',
    borderTopWidth: '1px',
    borderColor: 'line',
  },
});
