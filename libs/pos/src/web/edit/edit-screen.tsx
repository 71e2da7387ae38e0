import { useCall } from '@krapao/api-client';
import { useNavigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { getStore } from '../../contract';
import { storeRoute } from '../stores/store-route';
import { useT } from '../texts';
import { StoreForm } from './store-form';

export function EditScreen(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const storeId = useSearchParams()[0].get('id') ?? '';
  const store = useCall(getStore, { storeId }).data;

  const back = storeRoute(storeId, 'store');

  return (
    store && (
      <StoreForm
        title={t('about.edit')}
        back={back}
        store={store}
        storeId={storeId}
        onSaved={() => navigate(back, { replace: true })}
      />
    )
  );
}
