import { Box } from '@chakra-ui/react';
import { useHasSession } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { IconButton, Screen, Sheet } from '@krapao/ui';
import { History, SquarePen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import type { Preset, Tool } from '../../contract';
import { useRatesText } from '../hubs/use-rates-text';
import { useT } from '../texts';
import { ThreadList } from '../threads/thread-list';
import { OrderProblem } from './order-problem';
import type { Work } from './use-work';

interface ToolScreenProps {
  tool: Tool;
  preset?: Preset;
  work: Work;
  footer: ReactNode;
  children: ReactNode;
}

/** What every tool has: its purpose and rates, its history, a fresh start, and any refusal. */
export function ToolScreen({ tool, preset, work, footer, children }: ToolScreenProps): ReactNode {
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
          <ThreadList tool={tool.id} />
        </Sheet>
      )}
    </Screen>
  );
}
