import { usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatDate, formatDateTime } from '@krapao/thai';
import { ButtonLink, EmptyState, ListRow, Loaded, LoadMore, Panel, Screen } from '@krapao/ui';
import { CircleHelp, ShieldAlert, Store } from 'lucide-react';
import type { ReactNode } from 'react';
import { type CaseSummary, listMyCases } from '../../contract';
import { useT } from '../texts';
import { StatusBadge, useCaseTitle } from './case-words';
import { useAmountText } from './use-amount-text';

function CaseRow({ found }: { found: CaseSummary }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const amountText = useAmountText();
  const { caseId, kind, openedAt, held } = found;
  const holds = held.map((part) =>
    t('case.heldUntil', { amount: amountText(part), until: formatDateTime(part.until, language) }),
  );
  return (
    <ListRow
      icon={kind === 'scam' ? ShieldAlert : kind === 'dispute' ? Store : CircleHelp}
      title={useCaseTitle(found)}
      subtitle={[caseId, ...(holds.length > 0 ? holds : [formatDate(openedAt, language)])].join(
        ' · ',
      )}
      end={<StatusBadge status={found.status} />}
      to={`/case?id=${caseId}`}
    />
  );
}

export function CasesScreen(): ReactNode {
  const t = useT();
  const cases = usePagedCall(listMyCases, {});
  return (
    <Screen
      title={t('cases.title')}
      footer={<ButtonLink to="/case">{t('report.title')}</ButtonLink>}
    >
      <Loaded query={cases}>
        {(items) =>
          items.length > 0 ? (
            <Panel py={1}>
              {items.map((found) => (
                <CaseRow key={found.caseId} found={found} />
              ))}
            </Panel>
          ) : (
            <EmptyState drawing="support" title={t('cases.empty')} text={t('cases.emptyHint')} />
          )
        }
      </Loaded>
      <LoadMore query={cases} />
    </Screen>
  );
}
