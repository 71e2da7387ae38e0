import { Box, Flex } from '@chakra-ui/react';
import { Button, Loaded, showError } from '@krapao/ui';
import { useEffect, type ReactNode } from 'react';
import { AI_SOURCE, isActive, type PictureTool, type ShownJob } from '../../../contract';
import { EarlierJobs } from '../../job/earlier-jobs';
import { JobPanel } from '../../job/job-panel';
import { SendButton } from '../../job/send-button';
import { ToolScreen } from '../../job/tool-screen';
import { useWork, type Draft } from '../../job/use-work';
import { useT } from '../../texts';
import { changePhotos, useDraft } from '../use-draft';
import { Results } from './results';
import { useAdjust } from './use-adjust';
import { Waiting } from './waiting';

/** With the same seed, a job that was delivered would only be paid for twice. */
function retryOf({ prompt, options, status }: ShownJob, threadId?: string): Draft {
  const reroll = status === 'done' && 'seed' in options && { seed: 0 };
  return { prompt, options: { ...options, ...reroll }, files: [], threadId };
}

/** A piece of work and its retries, latest first. */
export function ResultScreen({ tool }: { tool: PictureTool }): ReactNode {
  const t = useT();
  const work = useWork(tool);
  const draft = useDraft(tool);
  const adjust = useAdjust(tool, draft, work);
  const last = work.thread.data?.jobs.at(-1);
  const source = work.thread.data?.files.find(({ purpose }) => purpose === AI_SOURCE.name)?.picture;
  useEffect(() => void scrollTo(0, 0), [last?.id]);

  function clear(): void {
    draft.setPrompt('');
    changePhotos(tool, { source: undefined, reference: undefined });
  }
  const footer = last && (
    <Flex gap={2}>
      <Button variant="secondary" flexShrink={0} onClick={() => adjust(last).catch(showError)}>
        {t('result.adjust')}
      </Button>
      <SendButton
        work={work}
        draft={retryOf(last, work.threadId)}
        label={t('result.again')}
        flex="1"
        px={2}
      />
    </Flex>
  );
  const panelOf = (job: ShownJob): ReactNode => (
    <JobPanel
      key={job.id}
      cancelsWhileRunning
      job={job}
      label={t('result.numbered', { number: job.number })}
      before={isActive(job.status) && <Waiting job={job} source={source} />}
    >
      <Results tool={tool} job={job} source={source} isLatest={job.id === last?.id} />
      {job.prompt && <Box lineClamp={3}>{job.prompt}</Box>}
    </JobPanel>
  );
  return (
    <ToolScreen tool={tool} work={work} footer={footer} onAfresh={clear}>
      <Loaded query={work.thread}>{({ jobs }) => [...jobs].reverse().map(panelOf)}</Loaded>
      <EarlierJobs thread={work.thread.data} latestFirst>
        {panelOf}
      </EarlierJobs>
    </ToolScreen>
  );
}
