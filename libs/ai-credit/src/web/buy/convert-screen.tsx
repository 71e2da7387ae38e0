import { useCall } from '@krapao/api-client';
import { Form, useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { pointsFor, type SourceOption } from '@krapao/payments/contract';
import { useSources } from '@krapao/payments/web';
import { formatHundredths, parseAmount } from '@krapao/thai';
import { Button, DetailList, EmptyState, Loaded, Panel, Screen, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { buy, CREDIT_RANGE, CREDIT_SELLER, getCredit, priceOf } from '../../contract/credit';
import { useReview } from '../links';
import { useT } from '../texts';

const FORM = 'convert-form';

function ConvertForm({
  points,
  satangPerCredit,
}: {
  points: SourceOption;
  satangPerCredit: number;
}): ReactNode {
  const t = useT();
  const review = useReview();

  const { available = 0, satangPerPoint = 100 } = points;
  const costOf = (credit: number): number =>
    pointsFor(priceOf(credit, satangPerCredit), satangPerPoint);
  const form = useCallForm(buy, {
    defaultValues: { creditHundredths: '' },
    keeps: ['creditHundredths'],
    toInput(typed) {
      const creditHundredths = parseAmount(typed.creditHundredths) ?? 0;
      return { creditHundredths, priceSatang: priceOf(creditHundredths, satangPerCredit) };
    },
    later: ['choice', 'pinCode'],
    send: (order) => review({ ...order, choice: { source: 'points', satangPerPoint } }),
  });
  const creditHundredths = parseAmount(form.watch('creditHundredths')) ?? 0;

  const range = {
    min: formatHundredths(CREDIT_RANGE.min),
    max: formatHundredths(CREDIT_RANGE.max),
  };
  function checkPoints(typed: string): string | false {
    const wanted = parseAmount(typed) ?? 0;
    return wanted <= CREDIT_RANGE.max && costOf(wanted) > available && t('convert.notEnough');
  }

  return (
    <Form id={FORM} form={form}>
      <TextField
        label={t('convert.amount')}
        hint={t('convert.rate', { points: formatHundredths(costOf(100)) })}
        placeholder="0.00"
        inputMode="decimal"
        autoComplete="off"
        textStyle="amount"
        py={1}
        {...form.field('creditHundredths', {
          invalid: t('convert.range', range),
          check: checkPoints,
        })}
      />
      <Panel>
        <DetailList
          rows={[
            { label: t('convert.cost'), value: formatHundredths(costOf(creditHundredths)) },
            { label: t('convert.have'), value: formatHundredths(available) },
          ]}
        />
      </Panel>
    </Form>
  );
}

export function ConvertScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const sources = useSources(CREDIT_SELLER);
  const credit = useCall(getCredit, {});
  const points = sources.data?.options.find(({ source }) => source === 'points');
  const canPay = points && !points.unavailable;
  const next = canPay && (
    <Button type="submit" form={FORM}>
      {t('convert.next')}
    </Button>
  );
  return (
    <Screen title={t('convert.title')} back="/add_credit" footer={next}>
      <Loaded query={sources}>
        {() =>
          canPay ? (
            <Loaded query={credit}>
              {({ satangPerCredit }) => (
                <ConvertForm points={points} satangPerCredit={satangPerCredit} />
              )}
            </Loaded>
          ) : (
            <EmptyState
              drawing="coins"
              title={t('convert.unavailable')}
              text={points?.unavailable?.[language]}
            />
          )
        }
      </Loaded>
    </Screen>
  );
}
