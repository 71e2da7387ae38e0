import { Flex, Stack } from '@chakra-ui/react';
import { useAction, useCall, useHasSession } from '@krapao/api-client';
import {
  Badge,
  Button,
  ButtonLink,
  EmptyState,
  Loaded,
  Panel,
  Screen,
  Sheet,
  showError,
} from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import {
  listAddresses,
  removeAddress,
  saveInvoiceAddress,
  saveShipAddress,
  type AddressBook,
  type AddressKind,
} from '../../contract/addresses';
import { LogInFirst } from '../parts/log-in-first';
import { useT } from '../texts';
import { AddressText } from './address-text';
import { useAddressRoute } from './use-address-route';

const FAILS_ALOUD = { onError: (error: Error): void => void showError(error) };

function AddressCard({ entry }: { entry: AddressBook[AddressKind][number] }): ReactNode {
  const t = useT();
  const { kind, picking, pick } = useAddressRoute();
  const [asking, setAsking] = useState(false);
  const remove = useAction(removeAddress);
  const saveShip = useAction(saveShipAddress);
  const saveInvoice = useAction(saveInvoiceAddress);

  function makeDefault(): void {
    if ('phone' in entry) saveShip.mutate({ ...entry, isDefault: true }, FAILS_ALOUD);
    else saveInvoice.mutate({ ...entry, isDefault: true }, FAILS_ALOUD);
  }

  return (
    <Panel as="article" aria-label={entry.label || entry.name} pb={2}>
      <Stack gap={2}>
        <Flex gap={2} _empty={{ display: 'none' }}>
          {entry.label && <Badge tone="brand">{entry.label}</Badge>}
          {entry.isDefault && <Badge tone="success">{t('address.default')}</Badge>}
        </Flex>
        <AddressText of={entry} />
        {picking && (
          <Button variant="secondary" onClick={() => pick(entry.id)}>
            {t('address.use')}
          </Button>
        )}
        <Flex gap={2} mx={-2}>
          <ButtonLink variant="plain" to={`/add_${kind}_address?id=${entry.id}`}>
            {t('address.edit')}
          </ButtonLink>
          {!entry.isDefault && (
            <Button variant="plain" onClick={makeDefault}>
              {t('address.makeDefault')}
            </Button>
          )}
          <Button variant="plain" color="danger" ms="auto" onClick={() => setAsking(true)}>
            {t('remove')}
          </Button>
        </Flex>
      </Stack>
      {asking && (
        <Sheet title={t('address.removeQuestion')} onClose={() => setAsking(false)}>
          <Stack gap={4}>
            <AddressText of={entry} />
            <Button
              variant="danger"
              disabled={!remove.isIdle && !remove.isError}
              onClick={() => remove.mutate({ id: entry.id }, FAILS_ALOUD)}
            >
              {t('remove')}
            </Button>
          </Stack>
        </Sheet>
      )}
    </Panel>
  );
}

export function AddressListScreen(): ReactNode {
  const t = useT();
  const { kind, picking } = useAddressRoute();
  const loggedIn = useHasSession();
  const query = useCall(listAddresses, {}, { enabled: loggedIn });
  const title = t(`address.${kind}.title`);
  if (!loggedIn) return <LogInFirst title={title} />;

  const footer = (
    <ButtonLink to={`/add_${kind}_address${picking ? '?pick' : ''}`} replace={picking}>
      {t(`address.${kind}.add`)}
    </ButtonLink>
  );
  return (
    <Screen title={title} back={picking ? '/checkout' : '/products'} footer={footer}>
      <Loaded query={query}>
        {(book) =>
          book[kind].length > 0 ? (
            book[kind].map((entry) => <AddressCard key={entry.id} entry={entry} />)
          ) : (
            <EmptyState drawing="place" title={t('address.none')} text={t(`address.${kind}.why`)} />
          )
        }
      </Loaded>
    </Screen>
  );
}
