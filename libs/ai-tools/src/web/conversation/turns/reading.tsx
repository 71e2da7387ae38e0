import { Stack } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import type { CallOutput } from '@krapao/protocol';
import { formatHundredths } from '@krapao/thai';
import { Button, Loaded, Skeleton } from '@krapao/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import {
  aiErrors,
  getJob,
  isActive,
  quoteReading,
  speechTool,
  type ShownJob,
} from '../../../contract';
import { JobState } from '../../job/job-state';
import { Problem } from '../../job/order-problem';
import { startOrder } from '../../job/start-order';
import { useProgress } from '../../job/use-progress';
import { Player } from '../../speech/player';
import { useAiStore } from '../../store';
import { useT } from '../../texts';
import { useChatT } from '../texts';

const PLAIN_VOICE = { gender: 'female', model: 'standard', pitch: 0, rate: 1 } as const;

interface ReadingProps {
  answer: ShownJob;
  threadId: string;
}

function ReadingOffer({
  answer,
  threadId,
  onStarted,
}: ReadingProps & { onStarted(jobId: string): void }): ReactNode {
  const t = useChatT();
  const toolsT = useT();
  const quote = useCall(quoteReading, { jobId: answer.id });
  const chosen = useAiStore(({ voice }) => voice);
  const ordering = useMutation({
    mutationFn: ({ priceHundredths, language }: CallOutput<typeof quoteReading>) =>
      startOrder({
        tool: speechTool.id,
        threadId,
        parentId: answer.id,
        // The voice that they chose for text to speech, where it speaks this language.
        options: chosen?.language === language ? chosen : { ...PLAIN_VOICE, language },
        priceHundredths,
      }),
    onSuccess: ({ jobId }) => onStarted(jobId),
    onError: (error) => aiErrors.is(error, 'price_changed') && quote.refetch(),
  });
  return (
    <Loaded query={quote} skeleton={<Skeleton h={12} />}>
      {(quoted) => (
        <>
          {ordering.error && <Problem error={ordering.error} />}
          <Button
            variant="secondary"
            disabled={ordering.isPending}
            onClick={() => ordering.mutate(quoted)}
          >
            {toolsT('job.priced', {
              label: t('reading.title'),
              price: formatHundredths(quoted.priceHundredths),
            })}
          </Button>
        </>
      )}
    </Loaded>
  );
}

function Speech({ job, offer }: { job: ShownJob; offer: ReactNode }): ReactNode {
  const progress = useProgress(job);
  return (
    <>
      {job.results.map((file) => (
        <Player key={file.id} jobId={job.id} file={file} autoPlay />
      ))}
      <JobState job={job} progress={progress} />
      {job.status !== 'done' && !isActive(job.status) && offer}
    </>
  );
}

/** An answer read aloud. It is paid for once, and plays again for nothing. */
export function Reading(props: ReadingProps): ReactNode {
  const t = useChatT();
  const [startedId, setStartedId] = useState<string>();
  // An earlier turn is not read again with its thread, and may have been spoken since.
  const answer = useCall(getJob, { jobId: props.answer.id });
  const jobId = startedId ?? answer.data?.speechId;
  const speech = useCall(getJob, { jobId: jobId ?? '' }, { enabled: Boolean(jobId) });
  const offer = <ReadingOffer {...props} onStarted={setStartedId} />;
  return (
    <Stack
      role="group"
      aria-label={t('reading.title')}
      gap={2}
      pt={3}
      borderTopWidth="1px"
      borderColor="line"
    >
      <Loaded query={jobId ? speech : answer} skeleton={<Skeleton h={12} />}>
        {(job) => (jobId ? <Speech job={job} offer={offer} /> : offer)}
      </Loaded>
    </Stack>
  );
}
