import { chakra } from '@chakra-ui/react';
import { useLinks } from '@krapao/member/web';
import { ListRow, Panel } from '@krapao/ui';
import { CirclePlay, FileText, Megaphone, MessageCircle, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';

const LINKS = [
  ['support', MessageCircle],
  ['startVideo', CirclePlay],
  ['promotion', Megaphone],
  ['terms', FileText],
  ['privacy', ShieldCheck],
] as const;

export function HelpLinks(): ReactNode {
  const t = useT();
  const links = useLinks();
  return (
    <>
      {links.coverImage && (
        <a href={links.startVideo}>
          <chakra.img
            src={links.coverImage}
            alt={t('help.links.startVideo')}
            w="full"
            rounded="panel"
          />
        </a>
      )}
      <Panel py={0} _empty={{ display: 'none' }}>
        {LINKS.map(([name, icon]) => {
          const href = links[name];
          return (
            href && <ListRow key={name} icon={icon} title={t(`help.links.${name}`)} href={href} />
          );
        })}
      </Panel>
    </>
  );
}
