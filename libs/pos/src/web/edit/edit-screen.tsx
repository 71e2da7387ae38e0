import { useAction, useCall } from '@krapao/api-client';
import { useNavigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { editStore, getStore, type StoreDetails } from '../../contract';
import { storeRoute } from '../stores/store-route';
import { useT } from '../texts';
import { StoreForm } from './store-form';

export function EditScreen(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const storeId = useSearchParams()[0].get('id') ?? '';
  const store = useCall(getStore, { storeId }).data;
  const edit = useAction(editStore);
  const back = storeRoute(storeId, 'store');

  async function save(details: StoreDetails): Promise<void> {
    await edit.mutateAsync({ ...details, storeId });
    await navigate(back, { replace: true });
  }
  return store && <StoreForm title={t('about.edit')} back={back} store={store} onSave={save} />;
}
