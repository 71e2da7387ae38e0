import { useHasSession } from '@krapao/api-client';
import { useCurrentLink, withNext } from '@krapao/frame';
import type { AppLink } from '@krapao/protocol';
import { Button, EmptyState, Loaded, Screen, Skeleton } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { paymentErrors, type PaymentView } from '../contract';
import { useT } from './texts';
import { usePayment } from './use-payment';

interface WithPaymentProps {
  title: string;
  children(payment: PaymentView): ReactNode;
}

/** A plain link, since `/slip` may have opened without LINE, which loading a page starts. */
export function PageLink({ href, children }: { href: AppLink; children: ReactNode }): ReactNode {
  return (
    <Button asChild type={undefined}>
      <a href={href}>{children}</a>
    </Button>
  );
}

export function NothingToPay({ title }: { title: string }): ReactNode {
  const t = useT();
  return (
    <Screen title={title}>
      <EmptyState drawing="receipt" title={t('none.title')} text={t('none.text')}>
        <PageLink href="/">{t('none.home')}</PageLink>
      </EmptyState>
    </Screen>
  );
}

function Following({ id, title, children }: WithPaymentProps & { id: string }): ReactNode {
  const query = usePayment(id);
  // Its screens lead on by its state, so the one that the last screen saw would send the member back.
  const data = query.isFetchedAfterMount ? query.data : undefined;
  if (data) return children(data);
  if (paymentErrors.is(query.error, 'payment_not_found')) return <NothingToPay title={title} />;
  return (
    <Screen title={title}>
      <Loaded query={{ ...query, data }} skeleton={<Skeleton h="420px" />}>
        {children}
      </Loaded>
    </Screen>
  );
}

/** The payment in the address. A bank's app may bring the member back in a browser with no session. */
export function WithPayment(props: WithPaymentProps): ReactNode {
  const t = useT();
  const here = useCurrentLink();
  const id = useSearchParams()[0].get('id')?.slice(0, 40);
  const loggedIn = useHasSession();
  if (!id) return <NothingToPay title={props.title} />;
  if (loggedIn) return <Following key={id} id={id} {...props} />;
  return (
    <Screen title={props.title}>
      <EmptyState drawing="member" title={t('guest.title')} text={t('guest.text')}>
        <PageLink href={withNext('/login', here)}>{t('guest.logIn')}</PageLink>
      </EmptyState>
    </Screen>
  );
}
