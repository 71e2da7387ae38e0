import type { StoreSummary } from '../contract';

export interface StoreDialogProps {
  store: StoreSummary & { version: string };
  onClose(): void;
}
