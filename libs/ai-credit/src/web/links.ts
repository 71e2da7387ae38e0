import { useAppConfig } from '@krapao/frame';
import type { AppLink } from '@krapao/protocol';
import { useNavigate } from '@krapao/ui';
import { usePurchase, type Purchase } from './store';

export function useProRoute(page: 'upgrade' | 'code'): AppLink {
  return `/ai/${page}_${useAppConfig().product}_pro`;
}

/** A purchase whose outcome is unknown is settled there first, in place of this one. */
export function useReview(): (purchase: Purchase) => void {
  const navigate = useNavigate();
  return (purchase) => {
    usePurchase.save(purchase);
    void navigate('/credit_confirm');
  };
}
