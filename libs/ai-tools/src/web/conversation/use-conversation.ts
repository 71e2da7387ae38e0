import { refreshAfter, useCall, useHasSession } from '@krapao/api-client';
import { useMutation, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { useSearchParams } from 'react-router-dom';
import {
  aiErrors,
  chatTool,
  findPreset,
  getThread,
  isActive,
  listTools,
  startJob,
  type ListedTool,
  type Preset,
  type ShownJob,
  type ShownThread,
  type Tool,
} from '../../contract';
import { startOrder } from '../job/start-order';
import type { Work } from '../job/use-work';
import { type Question, type Quote, quoteOf } from './question';

const FIRST_TURNS = 30;

/** One conversation's screen: the open thread, the price of a question, and sending it. */
export interface Talk {
  tool: Tool;
  tools: ListedTool[] | undefined;
  preset: Preset | undefined;
  threadId: string | undefined;
  thread: UseQueryResult<ShownThread>;
  activeJob: ShownJob | undefined;
  /** Undefined until the rates are known. */
  quote(question: Question): Quote | undefined;
  /** `onSent` is called once the server has taken it, also if that takes a second try. */
  send(question: Question, onSent?: () => void): void;
  canSend: boolean;
  problem: Work['problem'];
  dismiss(): void;
  /** For a thread that has just begun. */
  open(threadId: string): void;
}

export function useConversation(tool: Tool): Talk {
  const [params, setParams] = useSearchParams();
  const enabled = useHasSession();
  const threadId = (enabled && params.get('thread')) || undefined;
  const tools = useCall(listTools, {}, { enabled });
  const thread = useCall(
    getThread,
    { threadId: threadId ?? '', limit: FIRST_TURNS },
    { enabled: Boolean(threadId) },
  );
  const activeJob = thread.data?.jobs.find(({ status }) => isActive(status));
  const preset = findPreset(tool.id, threadId ? thread.data?.preset : params.get('preset'));
  const afterSending = useRef<() => void>(undefined);

  const quote: Talk['quote'] = (question) => tools.data && quoteOf(tools.data, tool, question);
  const open = (id: string): void => setParams({ thread: id }, { replace: true });

  const sending = useMutation({
    mutationFn: (question: Question) =>
      startOrder({
        tool: question.drawsWith ?? tool.id,
        inChat: tool === chatTool,
        threadId,
        parentId: question.parentId,
        preset: preset?.id,
        prompt: question.prompt,
        options: question.options,
        files: question.files.map(({ id, name }) => ({ id, name })),
        priceHundredths: quote(question)?.price ?? 0,
      }),
    async onSuccess(started) {
      open(started.threadId);
      afterSending.current?.();
      await refreshAfter(startJob);
    },
    onError: (error) =>
      aiErrors.is(error, 'price_changed', 'thread_busy') && refreshAfter(startJob),
  });
  const { reset } = sending;
  // A refusal belongs to the thread that it was given in.
  useEffect(() => () => reset(), [threadId, reset]);

  const error = sending.error ?? (tools.data ? null : tools.error);
  return {
    tool,
    tools: tools.data,
    preset,
    threadId,
    thread,
    activeJob,
    quote,
    send(question, onSent) {
      afterSending.current = onSent ?? afterSending.current;
      sending.mutate(question);
    },
    canSend: !activeJob && !sending.isPending && (!threadId || thread.data !== undefined),
    problem: error ? { error, draft: sending.variables } : undefined,
    dismiss: reset,
    open,
  };
}
