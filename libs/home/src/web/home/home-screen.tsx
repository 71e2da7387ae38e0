import { Flex } from '@chakra-ui/react';
import { type QuickRead, readOf } from '@krapao/api-client';
import { FailureBoundary, useAllRead, useContributions, useLikelyRoutes } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { getProfile } from '@krapao/member/contract';
import { useProfile } from '@krapao/member/web';
import { LanguageSwitch, Screen, Skeleton, SkeletonRows } from '@krapao/ui';
import { type ReactNode, Suspense, useDeferredValue } from 'react';
import { useT } from '../texts';

// Up to the card, whose arrival decides which quick actions show. Drawn with it, they would jump.
const FIRST_WIDGETS = 2;
const LIKELY_ACTIONS = 4;

function Waiting(): ReactNode {
  const t = useT();
  return (
    <Screen title={t('tabs.home')} back={false}>
      <Skeleton h={48} />
      <SkeletonRows />
    </Screen>
  );
}

export function HomeScreen(): ReactNode {
  return useAllRead() ? <Widgets /> : <Waiting />;
}

HomeScreen.laysOut = ['homeActions', 'homeWidgets', 'quickActions'] as const;
HomeScreen.reads = (): QuickRead[] => [readOf(getProfile, {})];

function Widgets(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const name = useProfile().data?.firstName[language];
  const actions = useContributions('homeActions');
  const widgets = useContributions('homeWidgets');

  useLikelyRoutes(
    useContributions('quickActions')
      .slice(0, LIKELY_ACTIONS)
      .map(({ to }) => to),
  );
  // What is below the first few renders in slices, after the balance is on screen.
  const shown = useDeferredValue(widgets.length, FIRST_WIDGETS);

  return (
    <Screen
      title={name ? t('home.greeting', { name }) : t('tabs.home')}
      back={false}
      action={
        <Flex align="center">
          {actions.map(({ order, component: Action }) => (
            <Action key={order} />
          ))}
          <LanguageSwitch color="surface" />
        </Flex>
      }
    >
      {widgets.slice(0, shown).map(({ component: Widget }, index) => (
        <FailureBoundary key={index} inline>
          <Suspense fallback={<Skeleton h={24} />}>
            <Widget />
          </Suspense>
        </FailureBoundary>
      ))}
    </Screen>
  );
}
