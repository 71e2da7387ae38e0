import { Flex } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Page, useHasRole, useMemberPanels } from '@krapao/staff/console';
import { Loaded, Notice } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { viewMember } from '../contract/support';
import { MemberActions } from './member-actions';
import { MemberFacts } from './member-facts';
import { useT } from './texts';
import { WaitingRecovery } from './waiting-recovery';

export function MemberScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { memberId = '' } = useParams();
  const query = useCall(viewMember, { memberId });
  const panels = useMemberPanels();
  const mayRecover = useHasRole('support');
  return (
    <Page title={query.data?.name[language] ?? t('title')}>
      <Loaded query={query}>
        {(member) => (
          <>
            <Notice tone="warning">
              {member.statusReason && t('reasonShown', { reason: member.statusReason })}
            </Notice>
            {mayRecover &&
              member.recoveries.map((recovery) => (
                <WaitingRecovery key={recovery.recoveryId} {...recovery} />
              ))}
            <Flex gap={4} wrap="wrap" align="start">
              <MemberFacts member={member} />
              <MemberActions member={member} />
            </Flex>
            {panels.map((Part, index) => (
              <Part key={index} memberId={member.id} />
            ))}
          </>
        )}
      </Loaded>
    </Page>
  );
}
