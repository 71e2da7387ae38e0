import { useNextRoute } from '@krapao/frame';
import type { AppLink, AppPath } from '@krapao/protocol';
import { Button, Screen, useNavigate } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { SourceChoice } from '../../contract';
import { SOURCES } from '../../contract/sources';
import { AmountDue } from '../amount-due';
import { useT } from '../texts';
import { NothingToPay } from '../with-payment';
import { SourceChooser } from './source-chooser';

function withChoice(route: AppLink, { source, satangPerPoint }: SourceChoice): AppLink {
  const { pathname, searchParams } = new URL(route, location.origin);
  searchParams.set('source', source);
  if (satangPerPoint) searchParams.set('rate', String(satangPerPoint));
  else searchParams.delete('rate');
  return `${pathname as AppPath}?${searchParams}`;
}

/** Only chooses. The seller's own screen then confirms, and pays inside its own transaction. */
export function PickScreen(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const next = useNextRoute();
  const [choice, setChoice] = useState<SourceChoice>();
  const seller = params.get('seller');
  const only = SOURCES.find((source) => source === params.get('only'));
  const amountSatang = Number(params.get('amount'));
  if (!seller || !next || !Number.isSafeInteger(amountSatang) || amountSatang <= 0)
    return <NothingToPay title={t('choose.title')} />;

  const footer = (
    <Button
      disabled={!choice}
      onClick={() => choice && navigate(withChoice(next, choice), { replace: true })}
    >
      {t('choose.next')}
    </Button>
  );
  return (
    <Screen title={t('choose.title')} footer={footer}>
      <AmountDue label={t('choose.amount')} satang={amountSatang} />
      <SourceChooser
        only={only && [only]}
        seller={seller}
        amountSatang={amountSatang}
        onChange={setChoice}
      />
    </Screen>
  );
}
