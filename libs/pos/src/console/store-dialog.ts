import type { StoreSummary } from '../contract';

export interface StoreDialogProps {
  store: StoreSummary;
  onClose(): void;
}
