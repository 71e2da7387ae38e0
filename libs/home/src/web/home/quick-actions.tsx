import { chakra } from '@chakra-ui/react';
import { useContributions, type NavItem } from '@krapao/frame';
import { useTextOf } from '@krapao/i18n';
import { IconDisc, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

const SHOWN = 4;

const ActionLink = chakra(Link, {
  base: {
    display: 'flex',
    flexDirection: 'column',
    alignItems: 'center',
    flex: 1,
    gap: 1,
    textStyle: 'small',
    textAlign: 'center',
  },
});

function QuickAction({ to, icon, label }: NavItem): ReactNode {
  return (
    <ActionLink to={to}>
      <IconDisc icon={icon} large />
      {useTextOf(label)}
    </ActionLink>
  );
}

export function QuickActions(): ReactNode {
  const actions = useContributions('quickActions').slice(0, SHOWN);
  if (actions.length === 0) return null;
  return (
    <Panel display="flex" px={2} py={3}>
      {actions.map((action) => (
        <QuickAction key={action.to} {...action} />
      ))}
    </Panel>
  );
}
