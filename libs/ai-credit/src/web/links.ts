import { useAppConfig } from '@krapao/frame';
import { useNavigate } from 'react-router-dom';
import { usePurchase, type Purchase } from './store';

export function useProRoute(page: 'upgrade' | 'code'): string {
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
