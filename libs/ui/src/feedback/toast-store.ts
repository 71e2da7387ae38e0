import { errorText } from '@krapao/i18n';
import { Refusal } from '@krapao/protocol';
import { create } from 'zustand';

export type Severity = 'success' | 'info' | 'warning' | 'error';

/** `serial` restarts the timer when the same message comes twice. */
export const useToast = create(() => ({
  open: false,
  severity: 'info' as Severity,
  message: '',
  detail: '',
  serial: 0,
}));

export function showToast(severity: Severity, message: string, detail = ''): void {
  useToast.setState(({ serial }) => ({
    open: true,
    severity,
    message,
    detail,
    serial: serial + 1,
  }));
}

/** For a new attempt, so that the last one's complaint does not outlive it. */
export function hideToast(): void {
  useToast.setState({ open: false });
}

/** A refusal is the server's answer, so it is a warning. Anything else is an error. */
export async function showError(error: unknown, severity?: Severity): Promise<void> {
  showToast(severity ?? (error instanceof Refusal ? 'warning' : 'error'), await errorText(error));
}
