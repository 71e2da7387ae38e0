import { useLinks } from '@krapao/member/web';
import { Notice, OutsideLink, type Button } from '@krapao/ui';
import { MessageCircle } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useT } from '../texts';

export function SupportLink(props: ComponentProps<typeof Button>): ReactNode {
  const t = useT();
  const { support } = useLinks();
  if (!support) return <Notice tone="brand">{t('supportInChat')}</Notice>;
  return (
    <OutsideLink href={support} {...props}>
      <MessageCircle size={20} aria-hidden />
      {t('support')}
    </OutsideLink>
  );
}
