import type { CallOutput } from '@krapao/protocol';
import type { listStores } from '../contract/staff';

export interface StoreDialogProps {
  store: CallOutput<typeof listStores>['items'][number];
  onClose(): void;
}
