import { Box } from '@chakra-ui/react';
import { useHasSession } from '@krapao/api-client';
import { withNext } from '@krapao/frame';
import type { AppLink } from '@krapao/protocol';
import { ButtonLink, Loaded } from '@krapao/ui';
import { useEffect, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { findPreset, type Tool } from '../../contract';
import { InputFiles } from '../job/input-files';
import { StopButton } from '../job/job-state';
import { canSendPrompt, PromptField } from '../job/prompt-field';
import { SendButton } from '../job/send-button';
import { ToolScreen } from '../job/tool-screen';
import { EarlierJobs } from '../job/earlier-jobs';
import { usePickedFiles } from '../job/use-picked-files';
import { usePrompt } from '../job/use-prompt';
import { useWork } from '../job/use-work';
import { useLink } from '../links';
import { useT } from '../texts';
import { Exchange } from './exchange';
import { Starters } from './starters';

/** The screen of every tool that answers in text. */
export function Conversation({
  tool,
  examplesPath,
}: {
  tool: Tool;
  examplesPath?: AppLink;
}): ReactNode {
  const t = useT();
  const link = useLink();
  const loggedIn = useHasSession();
  const [params] = useSearchParams();
  const [prompt, setPrompt] = usePrompt(tool.id);
  const [picked, setPicked] = usePickedFiles(tool.id);
  const work = useWork(tool, (sent) => {
    if (!sent.isRetry) setPrompt('');
    setPicked([]);
  });
  const { threadId, thread, activeJob } = work;
  const preset = findPreset(tool.id, threadId ? thread.data?.preset : params.get('preset'));
  const files = threadId ? (thread.data?.files ?? []) : picked;
  const draft = { prompt, files, threadId, options: {}, preset: preset?.id };
  const lastJob = thread.data?.jobs.at(-1);
  const retry = { ...draft, prompt: lastJob?.prompt ?? '', isRetry: true };

  const lastId = lastJob?.id;
  useEffect(() => {
    if (lastId) scrollTo(0, document.documentElement.scrollHeight);
  }, [lastId]);

  const ready = canSendPrompt(prompt) && (!tool.inputs || files.length > 0);
  const footer = (
    <>
      <PromptField label={t('chat.message')} rows={2} prompt={prompt} onPrompt={setPrompt} />
      {!loggedIn && (
        <ButtonLink
          to={withNext('/login', link(tool.path, { ...Object.fromEntries(params), prompt }))}
        >
          {t('chat.logIn')}
        </ButtonLink>
      )}
      {activeJob && <StopButton job={activeJob} label={t('job.stop')} />}
      {loggedIn && !activeJob && (
        <SendButton work={work} draft={draft} label={t('chat.send')} disabled={!ready} />
      )}
    </>
  );
  return (
    <ToolScreen tool={tool} preset={preset} work={work} footer={footer}>
      <InputFiles tool={tool} files={files} onChange={threadId ? undefined : setPicked} />
      <EarlierJobs thread={thread.data}>{(job) => <Exchange key={job.id} job={job} />}</EarlierJobs>
      {threadId && (
        <Loaded query={thread}>
          {({ jobs }) =>
            jobs.map((job) => (
              <Exchange key={job.id} job={job}>
                {job === lastJob && !activeJob && (
                  <SendButton
                    work={work}
                    draft={retry}
                    label={t('job.retry')}
                    variant="plain"
                    alignSelf="start"
                    textStyle="small"
                  />
                )}
              </Exchange>
            ))
          }
        </Loaded>
      )}
      {!threadId && !preset && <Starters tool={tool.id} more={examplesPath} onPick={setPrompt} />}
      <Box mt="auto" textStyle="tiny" color="muted" textAlign="center">
        {t('chat.caution')}
      </Box>
    </ToolScreen>
  );
}
