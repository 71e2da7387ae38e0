import { useCall } from '@krapao/api-client';
import { ButtonLink, ListRow, Loaded, Panel, Screen, Section } from '@krapao/ui';
import {
  BookOpen,
  BriefcaseBusiness,
  Building2,
  Crown,
  GraduationCap,
  Lightbulb,
  Settings,
  Zap,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CATEGORIES, type Category, isActive, listThreads } from '../../contract';
import { useRuns } from '../links';
import { useT } from '../texts';
import { ThreadRows } from '../threads/thread-list';
import { CreditPanel } from './credit-panel';
import { PICTURE_CATEGORIES, StartFromPhoto } from './hub-links';
import { ToolList } from './tool-list';

const RECENT = 2;
const POLL_MS = 2000;
const IN_ORDER = [...new Set<Category>(['chat', ...PICTURE_CATEGORIES, ...CATEGORIES])];

function Recent(): ReactNode {
  const t = useT();
  const [polling, setPolling] = useState(false);
  const threads = useCall(listThreads, {}, { pollMs: polling && POLL_MS });
  const running = threads.data?.items.some(({ status }) => isActive(status)) ?? false;
  if (running !== polling) setPolling(running);
  return (
    <Loaded query={threads} skeleton={null}>
      {({ items }) =>
        items.length > 0 && (
          <Section title={t('home.recent')}>
            <Panel py={0}>
              <ThreadRows
                threads={items.filter(({ status }, index) => index < RECENT || isActive(status))}
              />
            </Panel>
          </Section>
        )
      }
    </Loaded>
  );
}

export function HomeScreen(): ReactNode {
  const t = useT();
  const hasBook = useRuns('prompt-book');
  const hasCorporate = useRuns('corporate');
  const settings = (
    <ButtonLink
      to="/ai/setting"
      variant="plain"
      color="surface"
      w="tap"
      aria-label={t('settings.title')}
    >
      <Settings size={24} aria-hidden />
    </ButtonLink>
  );
  return (
    <Screen title={t('home.title')} back={false} action={settings}>
      <CreditPanel />
      <Recent />
      <StartFromPhoto />
      <ToolList categories={IN_ORDER} asShelves />
      <Section title={t('home.more')}>
        <Panel py={0}>
          {hasBook && <ListRow icon={BookOpen} title={t('home.promptBook')} to="/ai/prompt_book" />}
          <ListRow icon={Lightbulb} title={t('examples.title')} to="/ai/example" />
          <ListRow icon={GraduationCap} title={t('hubs.education')} to="/ai/education" />
          <ListRow icon={BriefcaseBusiness} title={t('hubs.business')} to="/ai/pro/business" />
          <ListRow icon={Crown} title={t('pro.title')} to="/ai/pro" />
          <ListRow icon={Zap} title={t('hubs.package')} to="/ai/extra_package" />
          {hasCorporate && (
            <ListRow icon={Building2} title={t('home.corporate')} to="/ai/corporate" />
          )}
        </Panel>
      </Section>
    </Screen>
  );
}
