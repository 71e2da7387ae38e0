import { Flex } from '@chakra-ui/react';
import { request, usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { type Column, Confirm, DataTable, Page, SmallButton } from '@krapao/staff/console';
import { formatBaht, formatDate, startOfBangkokDay } from '@krapao/thai';
import { type ReactNode, useState } from 'react';
import { type CouponRow, listCoupons, stopCoupon } from '../../contract/coupons';
import { useT } from '../texts';
import { BatchDialog, CodesSheet, PublicCodeDialog } from './code-dialogs';
import { CouponDialog } from './coupon-dialog';

const DIALOGS = {
  publicCode: PublicCodeDialog,
  batch: BatchDialog,
  codes: CodesSheet,
  stop: StopDialog,
};
type Action = keyof typeof DIALOGS;

function StopDialog({
  coupon: { id },
  onClose,
}: {
  coupon: CouponRow;
  onClose(): void;
}): ReactNode {
  const t = useT();
  return (
    <Confirm
      danger
      title={t('coupons.stop')}
      submitLabel={t('coupons.stop')}
      onSubmit={() => request(stopCoupon, { id })}
      onClose={onClose}
    >
      {t('coupons.stopEffect')}
    </Confirm>
  );
}

function actionsOn({ stopped, publicCode, singleCodes, kind }: CouponRow): Action[] {
  const codes: Action[] = singleCodes > 0 ? ['codes'] : [];
  if (stopped) return codes;
  return [
    ...(publicCode || kind === 'item' ? [] : (['publicCode'] as const)),
    'batch',
    ...codes,
    'stop',
  ];
}

export function CouponsScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [adding, setAdding] = useState(false);
  const [open, setOpen] = useState<{ action: Action; coupon: CouponRow }>();
  const Opened = open && DIALOGS[open.action];

  const termsOf = ({ kind, valueSatang, percent, minSatang, place, lastDay }: CouponRow): string =>
    [
      t(`coupons.gives.${kind}`, { amount: formatBaht(valueSatang), percent: percent ?? 0 }),
      minSatang > 0 && t('from', { amount: formatBaht(minSatang) }),
      t(`coupons.places.${place}`),
      lastDay && t('until', { day: formatDate(startOfBangkokDay(lastDay), language) }),
    ]
      .filter(Boolean)
      .join(' · ');

  const columns: Column<CouponRow>[] = [
    {
      header: t('name'),
      text: ({ name, stopped }) => name[language] + (stopped ? ` (${t('coupons.stopped')})` : ''),
    },
    { header: t('coupons.terms'), text: termsOf },
    {
      header: t('coupons.publicCode'),
      text: ({ publicCode, maxUses }) =>
        publicCode ? `${publicCode} × ${maxUses.toLocaleString('en')}` : '',
    },
    {
      header: t('coupons.singleCodes'),
      align: 'end',
      text: ({ singleCodes }) => String(singleCodes),
    },
    { header: t('coupons.uses'), align: 'end', text: ({ uses }) => String(uses) },
    { header: t('cost'), align: 'end', text: ({ savedSatang }) => formatBaht(savedSatang) },
    {
      header: t('actions'),
      align: 'end',
      cell: (coupon) => (
        <Flex gap={2} justify="end">
          {actionsOn(coupon).map((action) => (
            <SmallButton key={action} onClick={() => setOpen({ action, coupon })}>
              {t(`coupons.${action}`)}
            </SmallButton>
          ))}
        </Flex>
      ),
    },
  ];
  const add = (
    <SmallButton variant="primary" onClick={() => setAdding(true)}>
      {t('coupons.add')}
    </SmallButton>
  );
  return (
    <Page title={t('coupons.title')} description={t('coupons.description')} actions={add}>
      <DataTable
        label={t('coupons.title')}
        query={usePagedCall(listCoupons, {})}
        empty={t('coupons.empty')}
        drawing="coupon"
        exportName="coupons"
        rowKey={({ id }) => id}
        columns={columns}
      />
      {adding && <CouponDialog onClose={() => setAdding(false)} />}
      {Opened && <Opened coupon={open.coupon} onClose={() => setOpen(undefined)} />}
    </Page>
  );
}
