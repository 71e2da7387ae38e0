import { useCall } from '@krapao/api-client';
import { Button, Loaded } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { getThread, type ShownJob, type ShownThread } from '../../contract';
import { useT } from '../texts';

interface EarlierJobsProps {
  /** The part that is on screen. */
  thread: ShownThread | undefined;
  latestFirst?: true;
  children(job: ShownJob): ReactNode;
}

function EarlierPart({ thread, ...props }: EarlierJobsProps & { thread: ShownThread }): ReactNode {
  const query = useCall(getThread, { threadId: thread.id, beforeJobId: thread.jobs[0]?.id });
  return (
    <Loaded query={query}>
      {(part) => {
        const shown = [
          <EarlierJobs key="earlier" thread={part} {...props} />,
          ...part.jobs.map((job) => props.children(job)),
        ];
        return props.latestFirst ? shown.reverse() : shown;
      }}
    </Loaded>
  );
}

/** A long thread arrives a hundred jobs at a time. This offers those that came before. */
export function EarlierJobs({ thread, ...props }: EarlierJobsProps): ReactNode {
  const t = useT();
  const [openedId, setOpenedId] = useState<string>();
  if (!thread?.hasEarlier) return null;
  if (openedId === thread.id) return <EarlierPart thread={thread} {...props} />;
  return (
    <Button variant="plain" onClick={() => setOpenedId(thread.id)}>
      {t('threads.earlier')}
    </Button>
  );
}
