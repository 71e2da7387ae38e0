import { Box } from '@chakra-ui/react';
import { lazyPart } from '@krapao/frame';
import { ButtonLink, Loaded } from '@krapao/ui';
import type { ReactNode } from 'react';
import { receiptTool } from '../../contract/tools/receipt';
import { InputFiles } from '../job/input-files';
import { JobPanel } from '../job/job-panel';
import { SendButton } from '../job/send-button';
import { ToolScreen } from '../job/tool-screen';
import { usePickedFiles } from '../job/use-picked-files';
import { type Draft, useWork } from '../job/use-work';
import { useRuns } from '../links';
import { useT } from './texts';

const Reading = lazyPart(() => import('./reading'), 'Reading');

/** It only reads. The wallet's form is where a person checks the lines and asks for money. */
export function ReceiptScreen(): ReactNode {
  const t = useT();
  const canSplit = useRuns('wallet');
  const [picked, setPicked] = usePickedFiles(receiptTool.id);
  const work = useWork(receiptTool, () => setPicked([]));
  const { threadId, thread } = work;
  const files = threadId ? (thread.data?.files ?? []) : picked;
  const job = thread.data?.jobs.at(-1);
  const draft: Draft = { prompt: '', files, threadId, options: {} };

  const another = (
    <ButtonLink to={receiptTool.path} variant="secondary">
      {t('another')}
    </ButtonLink>
  );
  function footer(): ReactNode {
    if (job?.status === 'done' && canSplit)
      return <ButtonLink to={`/request?receipt=${job.id}`}>{t('split')}</ButtonLink>;
    if (job?.status === 'done' || job?.failure?.code === 'not_a_receipt') return another;
    return <SendButton work={work} draft={draft} label={t('read')} disabled={files.length === 0} />;
  }

  return (
    <ToolScreen tool={receiptTool} work={work} footer={footer()}>
      <InputFiles tool={receiptTool} files={files} onChange={threadId ? undefined : setPicked} />
      {threadId ? (
        <Loaded query={thread}>
          {() =>
            job &&
            (job.status === 'done' ? <Reading job={job} /> : <JobPanel job={job}>{null}</JobPanel>)
          }
        </Loaded>
      ) : (
        <Box px={1} textStyle="small" color="muted">
          {t('hint')}
        </Box>
      )}
      {canSplit && job?.status !== 'done' && (
        <ButtonLink to="/request?receipt" variant="plain">
          {t('type')}
        </ButtonLink>
      )}
    </ToolScreen>
  );
}
