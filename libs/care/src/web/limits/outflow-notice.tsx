import { useCall } from '@krapao/api-client';
import type { PendingOutflow } from '@krapao/frame';
import { formatBaht } from '@krapao/thai';
import { ButtonLink, Notice } from '@krapao/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { previewOutflow } from '../../contract';
import { useT } from '../texts';
import { FaceCheck, REVIEW_POLL_MS } from './lazy-face-check';

/** What a member must know, or do, before the PIN of a transfer, a withdrawal or a store payment. */
export function OutflowNotice({
  outflow,
  onVerdict,
}: {
  outflow: PendingOutflow;
  onVerdict(mayGoAhead: boolean): void;
}): ReactNode {
  const t = useT();
  const [isInReview, setInReview] = useState(false);
  const { data, error } = useCall(previewOutflow, outflow, {
    pollMs: isInReview && REVIEW_POLL_MS,
  });
  if (isInReview !== (data?.face === 'review')) setInReview(!isInReview);
  // Where it cannot be asked, the server still checks the payment itself.
  const mayGoAhead = data
    ? !data.isOverLimit && (data.face ?? 'passed') === 'passed'
    : error !== null;
  useEffect(() => onVerdict(mayGoAhead), [mayGoAhead, onVerdict]);

  if (!data) return null;
  if (data.isOverLimit) {
    return (
      <Notice tone="danger">
        {t('preview.overLimit', { left: formatBaht(data.leftSatang) })}
        <ButtonLink to="/limits" variant="plain" w="full">
          {t('preview.seeLimit')}
        </ButtonLink>
      </Notice>
    );
  }
  return (
    <>
      <Notice tone="warning">
        {data.isFirstPayment &&
          t(outflow.kind === 'payment' ? 'preview.firstAtStore' : 'preview.firstPayment')}
      </Notice>
      {data.face && <FaceCheck standing={data.face} why={t('preview.needsFace')} />}
    </>
  );
}
