import { changeLanguage, useLanguage } from '@krapao/i18n';
import { Languages } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { showToast } from '../feedback/toast-store';
import { useT } from '../texts';
import { Button } from './button';
import { growingUpTo } from '../theme/large-text';

/** Names the other language in that language, for whoever cannot read the present one. */
export function LanguageSwitch(props: ComponentProps<typeof Button>): ReactNode {
  const t = useT();
  const other = useLanguage() === 'th' ? 'en' : 'th';
  const change = (): Promise<void> =>
    changeLanguage(other).catch(() => showToast('error', t('languageFailed')));
  return (
    <Button
      variant="plain"
      lang={other}
      fontSize={growingUpTo(1.15, '0.875rem')}
      gap={1}
      flexShrink={0}
      onClick={change}
      {...props}
    >
      <Languages size={18} aria-hidden />
      {other === 'en' ? 'English' : 'ไทย'}
    </Button>
  );
}
