import { Box, chakra, Flex } from '@chakra-ui/react';
import { serverNow } from '@krapao/api-client';
import type { Picture } from '@krapao/media/contract';
import { useFileUrl } from '@krapao/media/web';
import { Skeleton } from '@krapao/ui';
import { Sparkles } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { ShownJob } from '../../../contract';
import { useT } from '../../texts';

/** Providers tell no percentage, so it shows the time that has passed. */
export function Waiting({
  job,
  source,
}: {
  job: ShownJob;
  source: Picture | undefined;
}): ReactNode {
  const t = useT();
  const fileUrl = useFileUrl();
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const tick = (): void =>
      setSeconds(Math.max(0, Math.round((Number(serverNow()) - Date.parse(job.createdAt)) / 1000)));
    tick();
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, [job.createdAt]);
  return (
    <Box position="relative">
      <Skeleton h="260px" rounded="control" overflow="hidden">
        {source && (
          <chakra.img
            src={fileUrl(source.thumbnail)}
            alt=""
            boxSize="full"
            objectFit="cover"
            filter="blur(12px)"
          />
        )}
      </Skeleton>
      <Flex position="absolute" inset={0} align="center" justify="center">
        <Flex
          role="timer"
          align="center"
          gap={2}
          px={4}
          py={2}
          bg="surface"
          color="primary"
          rounded="full"
          textStyle="figure"
        >
          <Sparkles size={20} aria-hidden />
          {t('result.elapsed', { seconds })}
        </Flex>
      </Flex>
    </Box>
  );
}
