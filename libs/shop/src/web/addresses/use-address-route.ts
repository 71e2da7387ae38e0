import type { AppLink } from '@krapao/protocol';
import { useNavigate } from '@krapao/ui';
import { useLocation, useSearchParams } from 'react-router-dom';
import type { AddressKind } from '../../contract';
import { useCart } from '../store';

interface AddressRoute {
  kind: AddressKind;
  /** It was opened from the checkout, to choose one. */
  picking: boolean;
  /** Back one page, or to `otherwise` where this was the first. */
  leave(otherwise: AppLink): void;
  pick(id: number): void;
}

export function useAddressRoute(): AddressRoute {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const kind = pathname.includes('invoice') ? 'invoice' : 'ship';
  function leave(otherwise: AppLink): void {
    const canGoBack = (history.state as { idx?: number } | null)?.idx;
    void (canGoBack ? navigate(-1) : navigate(otherwise, { replace: true }));
  }
  return {
    kind,
    picking: useSearchParams()[0].has('pick'),
    leave,
    pick(id) {
      useCart.setState({ [kind]: id });
      leave('/checkout');
    },
  };
}
