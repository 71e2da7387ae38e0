import { Box } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { Loaded } from '@krapao/ui';
import type { ReactNode } from 'react';
import { speechTool, type Voice } from '../../contract';
import { JobPanel } from '../job/job-panel';
import { canSendPrompt, PromptField } from '../job/prompt-field';
import { SendButton } from '../job/send-button';
import { ToolScreen } from '../job/tool-screen';
import { usePrompt } from '../job/use-prompt';
import { useWork } from '../job/use-work';
import { useAiStore } from '../store';
import { useT } from '../texts';
import { Player } from './player';
import { VoiceFields } from './voice-fields';

const PLAIN_VOICE: Omit<Voice, 'language'> = {
  gender: 'female',
  model: 'standard',
  pitch: 0,
  rate: 1,
};

export function SpeechScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const voice = useAiStore((state) => state.voice) ?? { ...PLAIN_VOICE, language };
  // The text stays after sending, to be tried in another voice.
  const [prompt, setPrompt] = usePrompt(speechTool.id);
  const work = useWork(speechTool, () => scrollTo(0, 0));
  const draft = { prompt, files: [], options: voice };
  const footer = (
    <SendButton
      work={work}
      draft={draft}
      label={t('speech.speak')}
      disabled={!canSendPrompt(prompt)}
    />
  );
  return (
    <ToolScreen tool={speechTool} work={work} footer={footer}>
      {work.threadId && (
        <Loaded query={work.thread}>
          {({ jobs }) =>
            jobs.map((job) => (
              <JobPanel key={job.id} job={job}>
                <Box>
                  <Box lineClamp={3}>{job.prompt}</Box>
                  <Box textStyle="small" color="muted">
                    {job.model}
                  </Box>
                </Box>
                {job.results.map((file) => (
                  <Player key={file.id} jobId={job.id} file={file} />
                ))}
              </JobPanel>
            ))
          }
        </Loaded>
      )}
      <PromptField label={t('speech.text')} rows={4} prompt={prompt} onPrompt={setPrompt} />
      <VoiceFields voice={voice} onChange={(chosen) => useAiStore.setState({ voice: chosen })} />
    </ToolScreen>
  );
}
