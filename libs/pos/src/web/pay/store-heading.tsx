import { Box, chakra, Flex } from '@chakra-ui/react';
import { useFileUrl } from '@krapao/media/web';
import { formatBaht } from '@krapao/thai';
import { IconDisc, Panel } from '@krapao/ui';
import { Store } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Scanned } from '../../contract';

/** The photo lets a payer see that the QR belongs to the store where they stand. */
export function StoreHeading({
  scanned: { storeName, place, photo, note },
  amountSatang,
}: {
  scanned: Scanned;
  amountSatang: number | null;
}): ReactNode {
  const fileUrl = useFileUrl();
  const [linkDead, setLinkDead] = useState(false);
  return (
    <Panel>
      <Flex direction="column" align="center" textAlign="center" overflowWrap="anywhere">
        {photo && !linkDead ? (
          <chakra.img
            src={fileUrl(photo)}
            alt=""
            boxSize={20}
            rounded="panel"
            objectFit="cover"
            onError={() => setLinkDead(true)}
          />
        ) : (
          <IconDisc icon={Store} large />
        )}
        <Box textStyle="title" mt={2}>
          {storeName}
        </Box>
        <Box textStyle="small" color="muted">
          {place}
        </Box>
        {amountSatang && (
          <Box textStyle="amount" mt={2}>
            {formatBaht(amountSatang)}
          </Box>
        )}
        {note && <Box>{note}</Box>}
      </Flex>
    </Panel>
  );
}
