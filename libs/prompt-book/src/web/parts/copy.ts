import { showToast } from '@krapao/ui';
import { useT } from '../texts';

export function useCopy(): (text: string) => Promise<void> {
  const t = useT();
  return async (text) => {
    try {
      await navigator.clipboard.writeText(text);
      showToast('success', t('prompt.copied'));
    } catch {
      showToast('error', t('prompt.copyFailed'));
    }
  };
}
