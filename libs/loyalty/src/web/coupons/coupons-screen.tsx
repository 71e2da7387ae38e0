import { useCall } from '@krapao/api-client';
import { Form, useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { COUPON_ERRORS } from '@krapao/payments/contract';
import {
  Button,
  Chips,
  EmptyState,
  ListRow,
  Loaded,
  Panel,
  Screen,
  showToast,
  TextField,
  useFilter,
} from '@krapao/ui';
import { Gift, TicketPercent } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { addCoupon, listOwnCoupons } from '../../contract/coupons';
import { StampCards } from '../store-offers/stamp-cards';
import { useT } from '../texts';
import { CouponSheet } from './coupon-sheet';
import { useCouponWords } from './use-coupon-words';

const PAST = ['used', 'expired'] as const;
/** While a code is shown to a cashier, so that the member sees it burnt. */
const POLL_MS = 3000;

function AddCode(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const form = useCallForm(addCoupon, {
    defaultValues: { code: '' },
    keeps: ['code'],
    toInput: (typed) => typed,
    refusals: { code: COUPON_ERRORS },
    onSuccess({ name }) {
      showToast('success', t('coupons.added', { name: name[language] }));
      form.reset({ code: '' });
    },
  });
  return (
    <Panel>
      <Form form={form}>
        <TextField
          label={t('coupons.code')}
          autoCapitalize="characters"
          autoComplete="off"
          maxLength={64}
          {...form.field('code')}
        />
        <Button type="submit" variant="secondary" disabled={form.isSending}>
          {t('coupons.add')}
        </Button>
      </Form>
    </Panel>
  );
}

export function CouponsScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const wordsOf = useCouponWords();
  const [params] = useSearchParams();
  const [shownCode, show] = useState(params.get('show'));
  const [past, setPast] = useFilter('state', PAST);
  const query = useCall(listOwnCoupons, {}, { pollMs: shownCode ? POLL_MS : false });
  const shown = query.data?.find(({ code }) => code === shownCode);
  const options = [undefined, ...PAST].map((value) => ({
    value,
    label: t(`coupons.states.${value ?? 'usable'}`),
  }));

  return (
    <Screen title={t('coupons.title')} back="/rewards">
      <Chips label={t('coupons.filter')} options={options} value={past} onChange={setPast} />
      <Loaded query={query}>
        {(all) => {
          const listed = all.filter(({ state }) =>
            past ? state === past : state === 'usable' || state === 'later',
          );
          return listed.length === 0 ? (
            <EmptyState
              drawing="coupon"
              title={t('coupons.empty')}
              text={past ? undefined : t('coupons.emptyText')}
            />
          ) : (
            <Panel py={0}>
              {listed.map((coupon) => (
                <ListRow
                  key={coupon.code}
                  icon={coupon.kind === 'item' ? Gift : TicketPercent}
                  tone={past ? 'brand' : 'success'}
                  title={coupon.name[language]}
                  subtitle={wordsOf(coupon).terms}
                  onClick={() => show(coupon.code)}
                />
              ))}
            </Panel>
          );
        }}
      </Loaded>
      <StampCards />
      <AddCode />
      {shown && <CouponSheet coupon={shown} onClose={() => show(null)} />}
    </Screen>
  );
}
