import { useAction } from '@krapao/api-client';
import { useNavigate } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { registerStore, type StoreDetails } from '../../contract';
import { storeRoute } from '../stores/store-route';
import { useT } from '../texts';
import { StoreForm } from './store-form';

export function RegisterScreen(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const register = useAction(registerStore);
  const [storeId] = useState(() => crypto.randomUUID());

  async function save(details: StoreDetails): Promise<void> {
    await register.mutateAsync({ ...details, storeId });
    await navigate(storeRoute(storeId), { replace: true });
  }
  return <StoreForm title={t('stores.register')} back="/report_mypos" onSave={save} />;
}
