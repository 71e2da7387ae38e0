import { Flex } from '@chakra-ui/react';
import { refresh, request } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { type Column, DataTable, SmallButton, useHasRole, useWhen } from '@krapao/staff/console';
import { Section, showError } from '@krapao/ui';
import type { ReactNode } from 'react';
import {
  type CaseFile,
  getCase,
  type HOLD_VERDICTS,
  type HoldRow,
  reviewHolds,
} from '../../contract/desk';
import { useT } from '../texts';
import { useAmountText } from '../use-amount-text';
import { MemberLink } from './parts';

type Verdict = (typeof HOLD_VERDICTS)[number];

/** As many as one call takes. */
const MOST_AT_ONCE = 1000;

function verdictsFor({ hop, outcome, standing, viaSale }: HoldRow): Verdict[] {
  if (hop === 0 || outcome) return [];
  const offered: (Verdict | false)[] = [
    standing === 'traced' && 'confirm',
    viaSale && standing !== 'implicated' && 'implicate',
    'release',
  ];
  return offered.filter((verdict) => verdict !== false);
}

export function HoldsTable({ found: { caseId, holds } }: { found: CaseFile }): ReactNode {
  const t = useT();
  const when = useWhen();
  const language = useLanguage();
  const amountText = useAmountText();
  const isRisk = useHasRole('risk');
  const review = (some: HoldRow[], verdict: Verdict): Promise<unknown> =>
    request(reviewHolds, {
      caseId,
      verdict,
      holdIds: some.slice(0, MOST_AT_ONCE).map(({ holdId }) => holdId),
    }).catch(showError);
  const unconfirmed = holds.filter(
    (hold) => isRisk && !hold.viaSale && verdictsFor(hold).includes('confirm'),
  );

  const columns: Column<HoldRow>[] = [
    {
      header: t('fields.member'),
      text: ({ member }) => member.name[language],
      cell: ({ member }) => <MemberLink {...member} />,
    },
    {
      header: t('holds.where'),
      text: ({ hop, viaSale }) =>
        hop === 0 ? t('holds.first') : t(viaSale ? 'holds.hopBySale' : 'holds.hop', { hop }),
    },
    {
      header: t('fields.amount'),
      align: 'end',
      noWrap: true,
      text: ({ asset, amount }) => amountText(asset, amount),
    },
    { header: t('holds.lapses'), text: ({ outcome, lapsesAt }) => (outcome ? '' : when(lapsesAt)) },
    {
      header: t('fields.status'),
      text: ({ outcome, standing }) => t(`holds.states.${outcome ?? standing}`),
      cell: (hold) => (
        <Flex gap={2} align="center" wrap="wrap">
          {t(`holds.states.${hold.outcome ?? hold.standing}`)}
          {isRisk &&
            verdictsFor(hold).map((verdict) => (
              <SmallButton key={verdict} onClick={() => review([hold], verdict)}>
                {t(`holds.verdicts.${verdict}`)}
              </SmallButton>
            ))}
        </Flex>
      ),
    },
  ];

  return (
    <Section
      title={t('holds.title')}
      action={
        unconfirmed.length > 1 && (
          <SmallButton onClick={() => review(unconfirmed, 'confirm')}>
            {t('holds.confirmAll')}
          </SmallButton>
        )
      }
    >
      <DataTable
        label={t('holds.title')}
        query={{ data: holds, error: null, refetch: () => refresh(getCase) }}
        columns={columns}
        rowKey={({ holdId }) => holdId}
        empty=""
      />
    </Section>
  );
}
