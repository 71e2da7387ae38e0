import { Flex } from '@chakra-ui/react';
import { refreshAfter, useCall } from '@krapao/api-client';
import { formatHundredths } from '@krapao/thai';
import { showError, showToast, Spinner } from '@krapao/ui';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { aiErrors, getJob, isActive, startJob } from '../../../contract';
import { useChatT } from '../texts';

const POLL_MS = 500;

/** Stands in the microphone's place until a dictation's job has ended. */
export function Dictated({
  jobId,
  onEnded,
}: {
  jobId: string;
  onEnded(text: string): void;
}): ReactNode {
  const t = useChatT();
  const { data: job, error } = useCall(getJob, { jobId }, { pollMs: POLL_MS });
  const hasEnded = job ? !isActive(job.status) : aiErrors.is(error, 'result_not_found');

  const end = useEffectEvent(() => {
    const code = aiErrors.codes.find((known) => known === job?.failure?.code);
    if (code) void showError(aiErrors.refusal(code, job?.failure?.details));
    if (job?.text)
      showToast('success', t('dictation.cost', { price: formatHundredths(job.chargedHundredths) }));
    void refreshAfter(startJob);
    onEnded(job?.text ?? '');
  });
  useEffect(() => {
    if (hasEnded) end();
  }, [hasEnded]);

  return (
    <Flex
      role="status"
      aria-label={t('dictation.working')}
      align="center"
      justify="center"
      boxSize="tap"
    >
      <Spinner boxSize={5} aria-hidden />
    </Flex>
  );
}
