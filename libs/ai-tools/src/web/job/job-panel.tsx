import { Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { ShownJob } from '../../contract';
import { isActive } from '../../contract/shown-job';
import { useT } from '../texts';
import { type Correction, JobState, StopButton } from './job-state';
import { useProgress } from './use-progress';

interface JobPanelProps {
  job: ShownJob;
  /** Tells it from the other jobs on its screen. */
  label?: string;
  /** Holds the result's place. */
  before?: ReactNode;
  correction?: Correction;
  /** Any other can be cancelled only while it waits. */
  cancelsWhileRunning?: true;
  children: ReactNode;
}

/** A job whose result, its children, comes all at once. */
export function JobPanel({
  job,
  label,
  before,
  correction,
  cancelsWhileRunning,
  children,
}: JobPanelProps): ReactNode {
  const t = useT();
  const progress = useProgress(job);
  return (
    <Panel
      as="section"
      aria-label={label ?? t('job.result')}
      display="flex"
      flexDirection="column"
      gap={3}
    >
      {job.status === 'done' ? children : before}
      <JobState job={job} progress={progress} correction={correction} />
      {(cancelsWhileRunning ? isActive(job.status) : progress.status === 'waiting') && (
        <StopButton job={job} label={t('job.cancel')} />
      )}
    </Panel>
  );
}
