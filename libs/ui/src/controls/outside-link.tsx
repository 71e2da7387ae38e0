import type { ComponentProps, ReactNode } from 'react';
import { Button } from './button';

/** A button that opens another site, in a new tab unless said. */
export function OutsideLink({
  href,
  target = '_blank',
  children,
  ...button
}: { href: string; target?: '_blank' | '_self' } & ComponentProps<typeof Button>): ReactNode {
  return (
    <Button asChild type={undefined} {...button}>
      <a href={href} target={target} rel={target === '_blank' ? 'noreferrer' : undefined}>
        {children}
      </a>
    </Button>
  );
}
