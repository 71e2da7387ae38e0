import { chakra } from '@chakra-ui/react';
import { useContributions, type QuickAction } from '@krapao/frame';
import { useTextOf } from '@krapao/i18n';
import { Columns, IconDisc, Link, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';

const SHOWN = 6;
// A member without a card may be left with Scan alone, which the tab bar has too.
const UNLESS_SEVERAL = { '&:not(:has(a + a))': { display: 'none' } };

const ActionLink = chakra(Link, {
  base: {
    display: 'flex',
    flexDirection: 'column',
    alignItems: 'center',
    gap: 1,
    textStyle: 'small',
    textAlign: 'center',
  },
});

function Action({ to, icon, label, useHidden = () => false }: QuickAction): ReactNode {
  const text = useTextOf(label);
  if (useHidden()) return null;
  return (
    <ActionLink to={to}>
      <IconDisc icon={icon} large />
      {text}
    </ActionLink>
  );
}

export function QuickActions(): ReactNode {
  const actions = useContributions('quickActions').slice(0, SHOWN);
  return (
    <Panel px={2} py={3} css={UNLESS_SEVERAL}>
      <Columns count={3} rowGap={2}>
        {actions.map((action) => (
          <Action key={action.to} {...action} />
        ))}
      </Columns>
    </Panel>
  );
}
