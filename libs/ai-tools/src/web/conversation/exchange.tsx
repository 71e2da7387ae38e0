import { Box, Stack } from '@chakra-ui/react';
import { Panel } from '@krapao/ui';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { isActive, type ShownJob } from '../../contract';
import { JobState } from '../job/job-state';
import { useProgress } from '../job/use-progress';
import { useT } from '../texts';
import { Sources } from './sources';

const FOLLOW_WITHIN_PX = 200;

const PlainText = ({ text }: { text: string }): ReactNode => (
  <Box whiteSpace="pre-wrap">{text}</Box>
);
const Markdown = lazy(() => import('./markdown').catch(() => ({ default: PlainText })));

/** Keeps a growing answer in view, unless the member has scrolled up to read. */
function useFollow(text: string, active: boolean): void {
  useEffect(() => {
    const { scrollHeight } = document.documentElement;
    if (active && scrollHeight - scrollY - innerHeight < FOLLOW_WITHIN_PX)
      scrollTo(0, scrollHeight);
  }, [text, active]);
}

/** A question and its answer. */
export function Exchange({ job, children }: { job: ShownJob; children?: ReactNode }): ReactNode {
  const t = useT();
  const progress = useProgress(job);
  const active = isActive(job.status);
  useFollow(progress.text, active);
  return (
    <Stack gap={2}>
      <Box
        alignSelf="end"
        maxW="85%"
        px={4}
        py={2}
        bg="primarySoft"
        rounded="panel"
        roundedBottomRight="4px"
        whiteSpace="pre-wrap"
      >
        {job.prompt}
      </Box>
      <Panel
        as="article"
        aria-label={t('chat.answer')}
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
        {job.grounding && <Sources {...job.grounding} />}
        <JobState job={job} progress={progress} />
      </Panel>
      {children}
    </Stack>
  );
}
