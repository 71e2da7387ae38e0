import { Box, chakra, Flex, Stack } from '@chakra-ui/react';
import { endSession, useAction } from '@krapao/api-client';
import { useTextOf } from '@krapao/i18n';
import { Badge, Button, LanguageSwitch, Logo } from '@krapao/ui';
import { KeyRound, LogOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { staffLogout } from '../../contract';
import type { ConsoleScreen } from '../console-domain';
import { PasswordDialog } from '../login/password-dialog';
import { useT } from '../texts';
import { useMe } from './contexts';

type Item = NonNullable<ConsoleScreen['menu']> & { path: string };

const MenuLink = chakra(NavLink, {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: 3,
    minH: 8,
    textStyle: 'small',
    flexShrink: 0,
    px: 3,
    rounded: 'control',
    '&:hover:not([aria-current=page])': { bg: 'glass' },
    '&[aria-current=page]': { bg: 'surface', color: 'primaryDeep', fontWeight: 600 },
  },
});

const FOOT_BUTTON = {
  color: 'surface',
  justifyContent: 'start',
  gap: 3,
  minH: 8,
  px: 3,
  fontWeight: 400,
  textStyle: 'small',
} as const;

/** Each heads the items whose `order` is from its own up to the next group's. */
const GROUPS = [
  { name: 'members', from: 0 },
  { name: 'money', from: 20 },
  { name: 'points', from: 45 },
  { name: 'content', from: 50 },
  { name: 'shops', from: 60 },
  { name: 'ai', from: 71 },
  { name: 'system', from: 100 },
] as const;

const useNoCount = (): undefined => undefined;

/** An admin's menu is longer than the window. */
function showIfCurrent(link: HTMLAnchorElement | null): void {
  if (link?.ariaCurrent) link.scrollIntoView?.({ block: 'nearest' });
}

function MenuItem({ path, label, icon: Icon, useCount = useNoCount }: Item): ReactNode {
  const count = useCount();
  return (
    <MenuLink ref={showIfCurrent} to={path}>
      <Icon size={18} aria-hidden />
      <Box flex="1">{useTextOf(label)}</Box>
      {Boolean(count) && <Badge tone="warning">{count}</Badge>}
    </MenuLink>
  );
}

export function Sidebar({ items }: { items: readonly Item[] }): ReactNode {
  const t = useT();
  const me = useMe();
  const [changingPassword, setChangingPassword] = useState(false);
  const logout = useAction(staffLogout);
  return (
    <Stack
      as="header"
      position={{ md: 'sticky' }}
      top={0}
      w={{ md: '240px' }}
      h={{ md: '100dvh' }}
      flexShrink={0}
      gap={3}
      p={3}
      bg="primaryDeep"
      color="surface"
    >
      <Flex align="center" gap={3} p={2} textStyle="heading">
        <Logo size={32} />
        {t('frame.name')}
      </Flex>
      <Stack as="nav" flex="1" gap={3} m={-1} p={1} overflowY="auto">
        {GROUPS.map(({ name, from }, index) => {
          const until = GROUPS[index + 1]?.from ?? Infinity;
          const own = items.filter(({ order }) => order >= from && order < until);
          return (
            own.length > 0 && (
              <div key={name}>
                <Box px={3} textStyle="tiny" fontWeight={600} color="secondary">
                  {t(`frame.groups.${name}`)}
                </Box>
                {own.map((item) => (
                  <MenuItem key={item.path} {...item} />
                ))}
              </div>
            )
          );
        })}
      </Stack>
      <Stack gap={0} pt={3} borderTopWidth="1px" borderColor="glass">
        <Box px={3} pb={1}>
          <Box textStyle="strong">{me.name}</Box>
          <Box textStyle="tiny">{me.roles.map((role) => t(`roles.${role}`)).join(', ')}</Box>
        </Box>
        <LanguageSwitch {...FOOT_BUTTON} />
        <Button variant="plain" {...FOOT_BUTTON} onClick={() => setChangingPassword(true)}>
          <KeyRound size={18} aria-hidden />
          {t('password.title')}
        </Button>
        {changingPassword && <PasswordDialog onClose={() => setChangingPassword(false)} />}
        <Button
          variant="plain"
          {...FOOT_BUTTON}
          // Even unanswered: this browser must forget the token.
          onClick={() => logout.mutateAsync({}).then(endSession, endSession)}
        >
          <LogOut size={18} aria-hidden />
          {t('frame.logOut')}
        </Button>
      </Stack>
    </Stack>
  );
}
