import { useNavigate } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { storeRoute } from '../stores/store-route';
import { useT } from '../texts';
import { StoreForm } from './store-form';

export function RegisterScreen(): ReactNode {
  const t = useT();
  const navigate = useNavigate();

  const [storeId] = useState(() => crypto.randomUUID());

  return (
    <StoreForm
      title={t('stores.register')}
      back="/report_mypos"
      storeId={storeId}
      onSaved={() => navigate(storeRoute(storeId), { replace: true })}
    />
  );
}
