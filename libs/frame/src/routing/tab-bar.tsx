import { Box, chakra, Flex } from '@chakra-ui/react';
import { useTextOf } from '@krapao/i18n';
import { growingUpTo } from '@krapao/ui';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { useContributions } from '../contributions';
import { useT } from '../texts';
import type { NavItem } from '../web-domain';

const HEIGHT = 'calc({sizes.16} + {spacing.safeBottom})';

const TabLink = chakra(NavLink, {
  base: {
    display: 'flex',
    flexDirection: 'column',
    alignItems: 'center',
    flex: 1,
    pt: 2,
    fontSize: growingUpTo(1.2, '0.8125rem'),
    color: 'muted',
    borderTop: '3px solid transparent',
    _currentPage: { color: 'primary', fontWeight: 600, borderColor: 'secondary' },
  },
});

function Tab({ to, label, icon: Icon }: NavItem): ReactNode {
  return (
    <TabLink to={to} end>
      <Icon size={24} aria-hidden />
      {useTextOf(label)}
    </TabLink>
  );
}

/** Shows on the screens that are tabs themselves. */
export function TabBar({ path }: { path: string }): ReactNode {
  const t = useT();
  const tabs = useContributions('tabs');
  if (!tabs.some(({ to }) => to === path)) return null;
  return (
    <>
      <Box h={HEIGHT} />
      <Flex
        as="nav"
        aria-label={t('tabs')}
        position="fixed"
        insetX={0}
        maxW="column"
        mx="auto"
        h={HEIGHT}
        bottom={0}
        zIndex="bar"
        pb="safeBottom"
        bg="surface"
        borderTopWidth="1px"
        borderColor="line"
      >
        {tabs.map((tab) => (
          <Tab key={tab.to} {...tab} />
        ))}
      </Flex>
    </>
  );
}
