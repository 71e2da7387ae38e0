import { chakra } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDateTime, formatHundredths } from '@krapao/thai';
import {
  Button,
  EmptyState,
  LanguageSwitch,
  Loaded,
  Notice,
  Screen,
  Skeleton,
  Slip,
  TextField,
} from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { checkSlip, type CheckedSlip } from '../../contract/slips';
import { useT } from '../texts';

function Genuine({
  slip: { asset, amount, refunded, from, to, ...slip },
}: {
  slip: CheckedSlip;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <>
      <Notice tone="warning">{refunded !== 'none' && t(`check.refunded.${refunded}`)}</Notice>
      <Slip
        slip={{
          status: refunded === 'all' ? 'refund' : 'success',
          title: t('check.genuine'),
          amount:
            asset === 'baht'
              ? formatBaht(amount)
              : t(`check.${asset}`, { amount: formatHundredths(amount) }),
          time: formatDateTime(slip.at, language),
          rows: [
            { label: t('receipt.from'), value: from?.name[language], extra: from?.number },
            { label: t('receipt.to'), value: to?.name[language], extra: to?.number },
            { label: t('receipt.reference'), value: slip.reference },
          ],
        }}
      />
      <Notice tone="brand">{t('check.compare')}</Notice>
    </>
  );
}

function Verdict({ reference }: { reference: string }): ReactNode {
  const t = useT();
  return (
    <Loaded query={useCall(checkSlip, { reference })} skeleton={<Skeleton h="320px" />}>
      {({ slip }) =>
        slip ? (
          <Genuine slip={slip} />
        ) : (
          <EmptyState drawing="search" title={t('check.unknown')} text={t('check.unknownText')} />
        )
      }
    </Loaded>
  );
}

export function CheckScreen(): ReactNode {
  const t = useT();
  const [params, setParams] = useSearchParams();
  const reference = params.get('ref')?.trim().slice(0, 200);
  const [typed, setTyped] = useState('');
  return (
    <Screen action={<LanguageSwitch color="surface" />} title={t('check.title')} back={false}>
      {reference && <Verdict reference={reference} />}
      <chakra.form
        display="grid"
        gap={3}
        onSubmit={(event) => {
          event.preventDefault();
          setParams({ ref: typed });
        }}
      >
        <TextField
          label={t(reference ? 'check.another' : 'receipt.reference')}
          hint={t('check.hint')}
          autoCapitalize="characters"
          autoComplete="off"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button
          type="submit"
          variant={reference ? 'secondary' : 'primary'}
          disabled={!typed.trim()}
        >
          {t('check.action')}
        </Button>
      </chakra.form>
    </Screen>
  );
}
