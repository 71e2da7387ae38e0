import { Flex } from '@chakra-ui/react';
import { FailureBoundary, useContributions } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { useProfile } from '@krapao/member/web';
import { LanguageSwitch, Screen, Skeleton } from '@krapao/ui';
import { type ReactNode, Suspense } from 'react';
import { useT } from '../texts';

export function HomeScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const name = useProfile().data?.firstName[language];
  const actions = useContributions('homeActions');
  const widgets = useContributions('homeWidgets');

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
      {widgets.map(({ component: Widget }, index) => (
        <FailureBoundary key={index} inline>
          <Suspense fallback={<Skeleton h={24} />}>
            <Widget />
          </Suspense>
        </FailureBoundary>
      ))}
    </Screen>
  );
}
