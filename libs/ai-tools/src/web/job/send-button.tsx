import { formatHundredths } from '@krapao/thai';
import { Button } from '@krapao/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useT } from '../texts';
import type { Draft, Work } from './use-work';

type SendButtonProps = { work: Work; draft: Draft; label: string } & ComponentProps<typeof Button>;

/** Whatever starts a job shows its price. */
export function SendButton({
  work,
  draft,
  label,
  disabled,
  ...button
}: SendButtonProps): ReactNode {
  const t = useT();
  const price = work.priceOf(draft);
  const priced = work.isMetered ? 'job.pricedUpTo' : 'job.priced';
  return (
    <Button disabled={disabled || !work.canSend} onClick={() => work.send(draft)} {...button}>
      {/* A tool priced by length is not free just because nothing is typed yet. */}
      {price === undefined || (price === 0 && disabled)
        ? label
        : t(price === 0 ? 'job.forFree' : priced, { label, price: formatHundredths(price) })}
    </Button>
  );
}
