import { useTextOf } from '@krapao/i18n';
import { ButtonLink } from '@krapao/ui';
import { type ReactNode, Suspense } from 'react';
import { useContributions } from './contributions';
import type { SlipLink } from './web-domain';

function OneLink({ label, to, reference }: SlipLink & { reference: string }): ReactNode {
  return (
    <ButtonLink to={to(reference)} variant="plain">
      {useTextOf(label)}
    </ButtonLink>
  );
}

/** What other domains offer to do about a transaction. It goes under the slip. */
export function SlipLinks({ reference }: { reference: string }): ReactNode {
  return (
    <Suspense>
      {useContributions('slipLinks').map((link) => (
        <OneLink key={link.order} {...link} reference={reference} />
      ))}
    </Suspense>
  );
}
