import { share } from '@krapao/line';
import { showToast } from '../feedback/toast-store';
import { useT } from '../texts';

type Sharing = ReturnType<typeof share>;
type OwnTexts = Partial<Record<'sent' | 'copied' | 'failed', string>>;

/** Lets the member pick chats for `text`. Where LINE has no picker, it copies `toCopy`. */
export const shareText = (text: string, toCopy = text): Sharing =>
  share([{ type: 'text', text }], toCopy);

/** Gives a function that tells the member how a share ended, and says nothing if they gave up. */
export function useSharing(ownTexts: OwnTexts = {}): (sharing: Sharing) => Promise<void> {
  const t = useT();
  return async (sharing) => {
    const outcome = await sharing.catch(() => 'failed' as const);
    if (outcome === 'cancelled') return;
    showToast(
      outcome === 'failed' ? 'error' : 'success',
      ownTexts[outcome] ?? t(`share.${outcome}`),
    );
  };
}
