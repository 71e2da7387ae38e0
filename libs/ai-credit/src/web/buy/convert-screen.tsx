import { chakra } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { pointsFor, type SourceOption } from '@krapao/payments/contract';
import { useSources } from '@krapao/payments/web';
import { formatHundredths, parseAmount } from '@krapao/thai';
import { Button, DetailList, EmptyState, Loaded, Panel, Screen, TextField } from '@krapao/ui';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { CREDIT_RANGE, CREDIT_SELLER, getCredit, priceOf } from '../../contract/credit';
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
  const [typed, setTyped] = useState('');
  const [tried, setTried] = useState(false);
  const { available = 0, satangPerPoint = 100 } = points;
  const costOf = (credit: number): number =>
    pointsFor(priceOf(credit, satangPerCredit), satangPerPoint);
  const creditHundredths = parseAmount(typed) ?? 0;

  const range = {
    min: formatHundredths(CREDIT_RANGE.min),
    max: formatHundredths(CREDIT_RANGE.max),
  };
  const isInRange = creditHundredths >= CREDIT_RANGE.min && creditHundredths <= CREDIT_RANGE.max;
  const shortOfPoints = costOf(creditHundredths) > available ? t('convert.notEnough') : undefined;
  const problem = isInRange ? shortOfPoints : t('convert.range', range);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setTried(true);
    const priceSatang = priceOf(creditHundredths, satangPerCredit);
    if (!problem)
      review({ creditHundredths, priceSatang, choice: { source: 'points', satangPerPoint } });
  }

  return (
    <chakra.form id={FORM} onSubmit={submit} noValidate display="grid" gap={4}>
      <TextField
        label={t('convert.amount')}
        hint={t('convert.rate', { points: formatHundredths(costOf(100)) })}
        placeholder="0.00"
        inputMode="decimal"
        autoComplete="off"
        textStyle="amount"
        py={1}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        error={tried ? problem : undefined}
      />
      <Panel>
        <DetailList
          rows={[
            { label: t('convert.cost'), value: formatHundredths(costOf(creditHundredths)) },
            { label: t('convert.have'), value: formatHundredths(available) },
          ]}
        />
      </Panel>
    </chakra.form>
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
              drawing="trouble"
              title={t('convert.unavailable')}
              text={points?.unavailable?.[language]}
            />
          )
        }
      </Loaded>
    </Screen>
  );
}
