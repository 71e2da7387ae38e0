import { chakra } from '@chakra-ui/react';
import { withLargeText } from '../theme/large-text';

/** A line with something at each end, such as a name and its price. Large text may take two lines. */
export const Spread = chakra('div', {
  base: {
    display: 'flex',
    justifyContent: 'space-between',
    columnGap: 2,
    ...withLargeText({ flexWrap: 'wrap' }),
  },
});
