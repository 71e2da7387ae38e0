import { Button } from '@krapao/ui';
import type { ComponentProps, ReactNode } from 'react';

/** Sized for a mouse: in a table's row, a toolbar, or beside a title. */
export function SmallButton(props: ComponentProps<typeof Button>): ReactNode {
  return (
    <Button
      variant="secondary"
      minH={8}
      px={3}
      gap={1.5}
      rounded="10px"
      textStyle="small"
      maxW="full"
      // A table scrolls sideways. Anywhere else, a long label has to wrap on a narrow screen.
      css={{ 'td &': { whiteSpace: 'nowrap' } }}
      {...props}
    />
  );
}
