import { Box, Flex } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Page, useWhen } from '@krapao/staff/console';
import { DetailList, Loaded, Notice, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { type CaseFile, getCase } from '../../contract/desk';
import { useT } from '../texts';
import { useAmountText } from '../use-amount-text';
import { CaseActions } from './case-actions';
import { HoldsTable } from './holds-table';
import { Messages } from './messages';
import { CaseStatusBadge, MemberLink } from './parts';
import { TrailGraph } from './trail-graph';

function Facts({ found }: { found: CaseFile }): ReactNode {
  const t = useT();
  const when = useWhen();
  const amountText = useAmountText();
  const { claim } = found;
  const sums = ['amount', 'held', 'cameBack', 'returned', 'shortfall'] as const;
  return (
    <Flex gap={4} wrap="wrap" align="start" textStyle="small">
      <Panel flex="1 1 21rem" minW={0} display="flex" flexDirection="column" gap={3}>
        <Flex
          gap={3}
          align="start"
          wrap="wrap"
          justify="space-between"
          css={{ '& a': { color: 'primary', textDecoration: 'underline' } }}
        >
          <span>
            <MemberLink {...found.member} />
            {claim && (
              <>
                {' '}
                → <MemberLink {...claim.respondent} />
              </>
            )}
          </span>
          <CaseStatusBadge found={found} />
        </Flex>
        <DetailList
          rows={[
            { label: t('fields.owner'), value: found.owner ?? t('cases.nobody') },
            { label: t('fields.opened'), value: when(found.openedAt) },
            {
              label: t(found.kind === 'rule' ? 'case.withdrawalsWait' : 'fields.due'),
              value: when(found.dueAt),
            },
            { label: t('fields.reference'), value: found.transactionId ?? undefined },
            { label: t('case.policeReference'), value: claim?.policeReference ?? undefined },
          ]}
        />
      </Panel>
      {claim && (
        <Panel flex="1 1 21rem" minW={0}>
          <DetailList
            rows={[
              ...sums.map((sum) => ({
                label: t(`case.sums.${sum}`),
                value:
                  claim[sum] > 0 || sum === 'held'
                    ? amountText(claim.asset, claim[sum])
                    : undefined,
              })),
              {
                label: t('case.holdsUntil'),
                value: claim.holdsUntil ? when(claim.holdsUntil) : undefined,
              },
              {
                label: t('case.answerBy'),
                value: claim.answerBy ? when(claim.answerBy) : undefined,
              },
            ]}
          />
        </Panel>
      )}
    </Flex>
  );
}

export function CaseScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { caseId = '' } = useParams();
  const query = useCall(getCase, { caseId });
  return (
    <Page title={query.data ? `${caseId} · ${t(`kinds.${query.data.kind}`)}` : t('cases.title')}>
      <Loaded query={query}>
        {(found) => (
          <>
            <CaseActions found={found} />
            <Notice tone="warning">
              {found.why && <Box whiteSpace="pre-line">{found.why[language]}</Box>}
            </Notice>
            <Facts found={found} />
            {found.claim && found.trail.length > 0 && (
              <TrailGraph trail={found.trail} holds={found.holds} asset={found.claim.asset} />
            )}
            {found.holds.length > 0 && <HoldsTable found={found} />}
            <Messages found={found} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
