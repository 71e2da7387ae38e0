import { Box } from '@chakra-ui/react';
import { useHasSession } from '@krapao/api-client';
import { lazyScreen } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { IconButton, Screen, Sheet, SkeletonRows } from '@krapao/ui';
import { History, SquarePen } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import type { Preset, Tool } from '../../contract';
import { useRatesText } from '../hubs/use-rates-text';
import { useT } from '../texts';
import { OrderProblem } from './order-problem';
import type { Work } from './use-work';

const ThreadList = lazyScreen<'ThreadList', { tool: string }>(
  () => import('../threads/thread-list'),
  'ThreadList',
);

interface ToolScreenProps {
  tool: Tool;
  preset?: Preset;
  work: Work;
  footer: ReactNode;
  /** Empties a draft that outlasts its sending. */
  onAfresh?(): void;
  children: ReactNode;
}

/** What every tool has: its purpose and rates, its history, a fresh start, and any refusal. */
export function ToolScreen({
  tool,
  preset,
  work,
  footer,
  onAfresh,
  children,
}: ToolScreenProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  const ratesText = useRatesText();
  const loggedIn = useHasSession();
  const [, setParams] = useSearchParams();
  // Choosing from the history moves to another address, which closes it.
  const { key } = useLocation();
  const [historyAt, setHistoryAt] = useState<string>();
  const { name, about } = preset ?? tool;

  function startAfresh(): void {
    work.dismiss();
    onAfresh?.();
    setParams(preset ? { preset: preset.id } : {}, { replace: true });
  }
  const actions = (
    <>
      {work.threadId && (
        <IconButton icon={SquarePen} label={t('job.new')} color="surface" onClick={startAfresh} />
      )}
      {loggedIn && (
        <IconButton
          icon={History}
          label={t('threads.history')}
          color="surface"
          onClick={() => setHistoryAt(key)}
        />
      )}
    </>
  );
  return (
    <Screen
      title={name[language]}
      back="/ai"
      action={actions}
      footer={
        <>
          <OrderProblem work={work} />
          {footer}
        </>
      }
    >
      {!work.threadId && (
        <Box px={1}>
          <Box>{about[language]}</Box>
          {work.listed && (
            <Box textStyle="small" color="muted">
              {ratesText(work.listed)}
            </Box>
          )}
        </Box>
      )}
      {children}
      {historyAt === key && (
        <Sheet title={t('threads.history')} onClose={() => setHistoryAt(undefined)}>
          <Suspense fallback={<SkeletonRows />}>
            <ThreadList tool={tool.id} />
          </Suspense>
        </Sheet>
      )}
    </Screen>
  );
}
