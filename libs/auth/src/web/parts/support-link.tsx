import { useLinks } from '@krapao/member/web';
import { ButtonLink, Notice } from '@krapao/ui';
import { MessageCircle } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useT } from '../texts';

export function SupportLink(props: Omit<ComponentProps<typeof ButtonLink>, 'to'>): ReactNode {
  const t = useT();
  const { support } = useLinks();
  if (!support) return <Notice tone="brand">{t('supportInChat')}</Notice>;
  return (
    <ButtonLink to={support} target="_blank" rel="noreferrer" {...props}>
      <MessageCircle size={20} aria-hidden />
      {t('support')}
    </ButtonLink>
  );
}
