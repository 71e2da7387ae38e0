import { Box, chakra } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { formatTime } from '@krapao/thai';
import { Badge, IconDisc, Link } from '@krapao/ui';
import {
  ArrowDownLeft,
  ArrowUpRight,
  Package,
  ShieldAlert,
  UserRound,
  UsersRound,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { KeptNotice } from '../../contract/notices';
import { useT } from '../texts';

const LOOKS = {
  security: { icon: ShieldAlert, tone: 'warning' },
  money_out: { icon: ArrowUpRight, tone: 'brand' },
  money_in: { icon: ArrowDownLeft, tone: 'success' },
  purchases: { icon: Package, tone: 'brand' },
  account: { icon: UserRound, tone: 'brand' },
  social: { icon: UsersRound, tone: 'brand' },
} as const;

/** A last line that serves in the chat. Here the row itself is the link. */
const LINK_TO_APP = /\n.*https:\/\/liff\.line\.me\/\S*$/;

const row = {
  base: {
    display: 'flex',
    gap: 3,
    py: 3,
    borderColor: 'line',
    '&:not(:last-child)': { borderBottomWidth: '1px' },
  },
};
const RowLink = chakra(Link, row);
const Row = chakra('div', row);

export function NoticeRow({
  notice,
  isFresh,
}: {
  notice: KeptNotice;
  isFresh: boolean;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { kind, text, link, at } = notice;
  const content = (
    <>
      <IconDisc {...LOOKS[kind]} />
      <Box flex="1" minW={0}>
        <Box display="flex" justifyContent="space-between" textStyle="small" color="muted">
          {t(`kinds.${kind}`)} · {formatTime(at, language)}
          {isFresh && <Badge tone="warning">{t('unread')}</Badge>}
        </Box>
        <Box whiteSpace="pre-line" overflowWrap="anywhere">
          {link ? text.replace(LINK_TO_APP, '') : text}
        </Box>
      </Box>
    </>
  );
  return link ? <RowLink to={link}>{content}</RowLink> : <Row>{content}</Row>;
}
