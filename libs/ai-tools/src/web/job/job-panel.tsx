import { Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { ShownJob } from '../../contract';
import { useT } from '../texts';
import { JobState, StopButton } from './job-state';
import { useProgress } from './use-progress';

/** A job whose result, its children, comes all at once. */
export function JobPanel({ job, children }: { job: ShownJob; children: ReactNode }): ReactNode {
  const t = useT();
  const progress = useProgress(job);
  return (
    <Panel as="section" aria-label={t('job.result')} display="flex" flexDirection="column" gap={3}>
      {job.status === 'done' && children}
      <JobState job={job} progress={progress} />
      {progress.status === 'waiting' && <StopButton job={job} label={t('job.cancel')} />}
    </Panel>
  );
}
