import { Box, Stack } from '@chakra-ui/react';
import { lazyPart } from '@krapao/frame';
import { IconButton, Panel } from '@krapao/ui';
import { RefreshCw, Volume2 } from 'lucide-react';
import { lazy, memo, type ReactNode, Suspense, useState } from 'react';
import { isActive, type ShownJob } from '../../../contract';
import { JobState } from '../../job/job-state';
import { useProgress } from '../../job/use-progress';
import { useChatT } from '../texts';
import { Asked } from './asked';
import { Drawn } from './drawn';
import { Sources } from './sources';
import { VersionStepper } from './version-stepper';

const PlainText = ({ text }: { text: string }): ReactNode => (
  <Box whiteSpace="pre-wrap">{text}</Box>
);
const Markdown = lazy(() => import('../markdown/markdown').catch(() => ({ default: PlainText })));
const Reading = lazyPart(() => import('./reading'), 'Reading');

export interface Resending {
  job: ShownJob;
  /** The question is changed first. */
  edits: boolean;
}

interface ExchangeProps {
  job: ShownJob;
  threadId: string;
  /** The model is no longer told the turns before it. */
  isFirstRemembered: boolean;
  onResend(resending: Resending): void;
  onVersion(jobId: string): void;
}

/** A question and its answer. */
export const Exchange = memo(function Exchange({
  job,
  threadId,
  isFirstRemembered,
  onResend,
  onVersion,
}: ExchangeProps): ReactNode {
  const t = useChatT();
  const progress = useProgress(job);
  const active = isActive(job.status);
  const [isReading, setIsReading] = useState(false);

  const actions = (
    <>
      {job.text && (
        <IconButton
          icon={Volume2}
          label={t('reading.title')}
          aria-expanded={isReading}
          onClick={() => setIsReading(!isReading)}
        />
      )}
      <IconButton
        icon={RefreshCw}
        label={t('turn.another')}
        onClick={() => onResend({ job, edits: false })}
      />
    </>
  );

  return (
    <Stack gap={2} pb={4}>
      {isFirstRemembered && (
        <Box
          pt={1}
          borderTopWidth="1px"
          borderStyle="dashed"
          borderColor="outline"
          textStyle="tiny"
          color="muted"
          textAlign="center"
        >
          {t('forgotten.line')}
        </Box>
      )}
      <Asked job={job} onEdit={active ? undefined : () => onResend({ job, edits: true })} />
      <Panel
        as="article"
        aria-label={t('answer')}
        aria-busy={active}
        display="flex"
        flexDirection="column"
        gap={2}
      >
        {progress.text && (
          <Suspense fallback={<PlainText text={progress.text} />}>
            <Markdown text={progress.text} />
          </Suspense>
        )}
        {job.status === 'done' && !job.text && <Drawn job={job} />}
        {job.grounding && <Sources {...job.grounding} />}
        <JobState job={job} progress={progress} actions={actions} />
        {isReading && <Reading answer={job} threadId={threadId} />}
      </Panel>
      {job.version.count > 1 && (
        <VersionStepper {...job.version} disabled={active} onStep={onVersion} />
      )}
    </Stack>
  );
});
