import { Box, Flex } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { formatHundredths } from '@krapao/thai';
import { Button, IconButton, showError, showToast, Spinner } from '@krapao/ui';
import { Copy, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  aiErrors,
  isActive,
  sendToLine,
  stopJob,
  type Progress,
  type ShownJob,
} from '../../contract';
import { useT } from '../texts';
import { Problem } from './order-problem';

export function StopButton({ job, label }: { job: ShownJob; label: string }): ReactNode {
  const stop = useAction(stopJob);
  return (
    <Button
      variant="secondary"
      onClick={() => stop.mutate({ jobId: job.id }, { onError: (error) => void showError(error) })}
    >
      {label}
    </Button>
  );
}

/** What the member has made of a job's text, and has not saved yet. */
export interface Correction {
  text: string;
  save(): Promise<unknown>;
}

interface JobStateProps {
  job: ShownJob;
  progress: Progress;
  correction?: Correction;
  /** Further buttons for a result. */
  actions?: ReactNode;
}

function Delivered({ job, correction, actions }: Omit<JobStateProps, 'progress'>): ReactNode {
  const t = useT();
  const toLine = useAction(sendToLine);
  const copy = (): Promise<void> =>
    navigator.clipboard
      .writeText(correction?.text ?? job.text)
      .then(() => showToast('success', t('job.copied')), showError);
  async function push(): Promise<void> {
    await correction?.save();
    await toLine.mutateAsync({ jobId: job.id });
    showToast('success', t('job.sentToLine'));
  }
  return (
    <Flex align="center" mb={-2} mr={-2}>
      <Box flex="1" textStyle="small" color="muted">
        {t(job.status === 'stopped' ? 'job.stoppedCost' : 'job.cost', {
          price: formatHundredths(job.chargedHundredths),
        })}
      </Box>
      {job.text && <IconButton icon={Copy} label={t('job.copy')} onClick={copy} />}
      {actions}
      {(job.text || job.results.length > 0) && (
        <IconButton icon={Send} label={t('job.toLine')} onClick={() => push().catch(showError)} />
      )}
    </Flex>
  );
}

/** What goes under a job's result: its place in the queue, its failure, or its cost. */
export function JobState({ job, progress, ...delivered }: JobStateProps): ReactNode {
  const t = useT();
  if (isActive(job.status)) {
    return (
      <Flex role="status" align="center" gap={3} textStyle="small" color="muted">
        <Spinner boxSize={5} flexShrink={0} aria-hidden />
        {progress.place > 0 ? t('job.place', { place: progress.place }) : t('job.working')}
      </Flex>
    );
  }
  if (job.status === 'done' || job.status === 'stopped')
    return <Delivered job={job} {...delivered} />;
  const code = aiErrors.codes.find((known) => known === job.failure?.code);
  return (
    <>
      {code && <Problem error={aiErrors.refusal(code, job.failure?.details)} />}
      <Box textStyle="small" color="muted">
        {t(job.failure ? 'job.free' : 'job.cancelled')}
      </Box>
    </>
  );
}
