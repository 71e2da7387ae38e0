import type { DoneOrAsked } from '@krapao/protocol';
import { showToast } from '@krapao/ui';
import { useT } from '../texts';

/** Says so when a change has not been made, but waits for a second person. Gives whether it does. */
export function useTellIfAsked(): (outcome: DoneOrAsked) => boolean {
  const t = useT();
  return ({ awaitsApproval }) => {
    if (awaitsApproval) showToast('info', t('approvals.asked'));
    return awaitsApproval;
  };
}
