import { lazyPart } from '@krapao/frame';
import { LANGUAGES } from '@krapao/protocol';
import { ButtonLink, Loaded, SelectField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { transcriptTool } from '../../contract';
import { InputFiles } from '../job/input-files';
import { SendButton } from '../job/send-button';
import { ToolScreen } from '../job/tool-screen';
import { usePickedFiles } from '../job/use-picked-files';
import { useWork, type Draft } from '../job/use-work';
import { useT } from '../texts';

const Transcript = lazyPart(() => import('./transcript'), 'Transcript');

export function TranscriptScreen(): ReactNode {
  const t = useT();
  const [picked, setPicked] = usePickedFiles(transcriptTool.id);
  const [language, setLanguage] = useState('');
  const work = useWork(transcriptTool, () => setPicked([]));
  const { threadId, thread } = work;
  const files = threadId ? (thread.data?.files ?? []) : picked;
  const job = thread.data?.jobs.at(-1);
  const draft: Draft = {
    prompt: '',
    files,
    threadId,
    options: job?.options ?? (language ? { language } : {}),
  };
  const footer =
    job?.status === 'done' ? (
      <ButtonLink to={transcriptTool.path} variant="secondary">
        {t('transcript.another')}
      </ButtonLink>
    ) : (
      <SendButton
        work={work}
        draft={draft}
        label={t('transcript.start')}
        disabled={files.length === 0}
      />
    );
  return (
    <ToolScreen tool={transcriptTool} work={work} footer={footer}>
      <InputFiles tool={transcriptTool} files={files} onChange={threadId ? undefined : setPicked} />
      {threadId ? (
        <Loaded query={thread}>
          {() =>
            job && (
              // The form starts from the text, which arrives with the status.
              <Transcript key={`${job.id} ${job.status}`} job={job} />
            )
          }
        </Loaded>
      ) : (
        <SelectField
          label={t('transcript.language')}
          value={language}
          onChange={({ target }) => setLanguage(target.value)}
        >
          <option value="">{t('transcript.detect')}</option>
          {LANGUAGES.map((code) => (
            <option key={code} value={code}>
              {t(`languages.${code}`)}
            </option>
          ))}
        </SelectField>
      )}
    </ToolScreen>
  );
}
