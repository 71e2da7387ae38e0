import { Box, Flex, Stack } from '@chakra-ui/react';
import { SmallButton, useHasRole } from '@krapao/staff/console';
import { Panel } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import type { MemberDetails } from '../contract/support';
import { type Action, ActionDialog } from './action-dialog';
import { useT } from './texts';

function actionsFor(member: MemberDetails): Action[] {
  const { status, pin, password, tier, identityKind, coolingOff } = member;
  const release: Action[] = tier === 'unverified' && identityKind ? ['releaseIdentity'] : [];
  if (status === 'terminated') return ['reopen', ...release];
  const offered: (Action | false)[] = [
    (status === 'locked' || pin === 'blocked' || password === 'blocked') && 'unlock',
    status === 'active' && 'lock',
    'changeMobile',
    password !== 'none' && 'clearPassword',
    'releaseLine',
    Boolean(coolingOff?.needs) && 'liftCoolingOff',
    ...release,
    'terminate',
  ];
  return offered.filter((action) => action !== false);
}

export function MemberActions({ member }: { member: MemberDetails }): ReactNode {
  const t = useT();
  const [open, setOpen] = useState<Action>();
  const isSupport = useHasRole('support');
  const mayRestrict = useHasRole('risk');
  const actions = actionsFor(member).filter(
    (action) => isSupport || (mayRestrict && (action === 'lock' || action === 'terminate')),
  );
  if (actions.length === 0) return null;
  return (
    <Panel flex="1 1 25rem" minW={0}>
      <Stack gap={4}>
        {actions.map((action) => (
          <Flex key={action} align="center" wrap="wrap" columnGap={4} rowGap={1}>
            <SmallButton
              variant={action === 'terminate' ? 'danger' : 'secondary'}
              w="10rem"
              flexShrink={0}
              onClick={() => setOpen(action)}
            >
              {t(`actions.${action}.name`)}
            </SmallButton>
            <Box flex="1 1 10rem" textStyle="small" color="muted">
              {t(`actions.${action}.effect`)}
            </Box>
          </Flex>
        ))}
      </Stack>
      {open && <ActionDialog action={open} member={member} onClose={() => setOpen(undefined)} />}
    </Panel>
  );
}
