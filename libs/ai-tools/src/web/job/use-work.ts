import { refreshAfter, useCall, useHasSession } from '@krapao/api-client';
import { useMutation, type UseQueryResult } from '@tanstack/react-query';
import { useSearchParams } from 'react-router-dom';
import {
  aiErrors,
  getThread,
  isActive,
  type ListedTool,
  listTools,
  type Measures,
  mostPrice,
  type ShownFile,
  type ShownJob,
  type ShownThread,
  startJob,
  type Tool,
  type ToolOptions,
} from '../../contract';
import { startOrder } from './start-order';

export interface Draft {
  prompt: string;
  files: ShownFile[];
  options: ToolOptions;
  threadId?: string;
  preset?: string;
  /** It repeats an earlier prompt, and not what is being typed. */
  isRetry?: boolean;
}

/** One tool's screen: the open thread, the price of a draft, and sending it. */
export interface Work {
  listed: ListedTool | undefined;
  threadId: string | undefined;
  thread: UseQueryResult<ShownThread>;
  activeJob: ShownJob | undefined;
  /** Undefined until the rates are known. */
  priceOf(draft: Draft): number | undefined;
  send(draft: Draft): void;
  canSend: boolean;
  /** Its price is the most that it can cost. */
  isMetered: boolean;
  /** What was refused, and why. */
  problem: { error: Error; draft: Draft | undefined } | undefined;
  dismiss(): void;
}

const measuresOf = ({ document }: ShownFile): Measures =>
  document ?? { pages: null, milliseconds: null };

export function useWork(tool: Tool, onSent?: (draft: Draft, threadId: string) => void): Work {
  const [params, setParams] = useSearchParams();
  const enabled = useHasSession();
  const threadId = (enabled && params.get('thread')) || undefined;
  const tools = useCall(listTools, {}, { enabled });
  const thread = useCall(getThread, { threadId: threadId ?? '' }, { enabled: Boolean(threadId) });
  const listed = tools.data?.find(({ id }) => id === tool.id);
  const activeJob = thread.data?.jobs.find(({ status }) => isActive(status));

  function priceOf({ prompt, files, options }: Draft): number | undefined {
    const rates =
      listed && Object.fromEntries(listed.rates.map(({ name, hundredths }) => [name, hundredths]));
    return (
      rates &&
      mostPrice(tool, rates, { prompt: prompt.trim(), files: files.map(measuresOf), options })
    );
  }

  const sending = useMutation({
    mutationFn: (draft: Draft) =>
      startOrder({
        ...draft,
        tool: tool.id,
        files: draft.files.map(({ id, name }) => ({ id, name })),
        priceHundredths: priceOf(draft) ?? 0,
      }),
    async onSuccess({ threadId: id }, draft) {
      onSent?.(draft, id);
      setParams({ thread: id }, { replace: true });
      await refreshAfter(startJob);
    },
    onError: (error) =>
      aiErrors.is(error, 'price_changed', 'thread_busy') && refreshAfter(startJob),
  });

  const error =
    sending.error ?? (listed ? listed.barred && aiErrors.refusal(listed.barred) : tools.error);
  return {
    listed,
    threadId,
    thread,
    activeJob,
    priceOf,
    send: sending.mutate,
    isMetered: tool.metered ?? false,
    canSend:
      listed?.barred === null &&
      !activeJob &&
      !sending.isPending &&
      (!threadId || thread.isSuccess),
    problem: error ? { error, draft: sending.variables } : undefined,
    dismiss: sending.reset,
  };
}
