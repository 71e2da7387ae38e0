import { errorText, useLanguage } from '@krapao/i18n';
import { formatTime } from '@krapao/thai';
import { showError, showToast } from '@krapao/ui';
import { authErrors } from '../../contract';
import { useT } from '../texts';

/** The words for a wrong answer and its lock are fixed. This adds the gender, and when the lock ends. */
export function useShowResetFailure(): (error: unknown) => Promise<void> {
  const t = useT();
  const language = useLanguage();
  return async (error) => {
    if (!authErrors.is(error, 'answer_not_correct', 'answer_locked')) return showError(error);
    const time = formatTime(String(error.details.until), language);
    const more = error.code === 'answer_locked' ? 'reset.answerAgainAt' : 'reset.answerBoth';
    showToast('warning', await errorText(error), t(more, { time }));
  };
}
