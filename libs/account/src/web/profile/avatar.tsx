import { chakra, Flex } from '@chakra-ui/react';
import { lineIdToken } from '@krapao/line';
import { useState, type ReactNode } from 'react';

/** LINE puts the account's picture in the ID token, so it takes no request. */
function linePicture(): string | undefined {
  try {
    const claims = lineIdToken()?.split('.')[1] ?? '';
    const json = atob(claims.replaceAll('-', '+').replaceAll('_', '/'));
    return (JSON.parse(json) as { picture?: string }).picture;
  } catch {
    return undefined;
  }
}

/** A Thai initial is the first consonant, which some vowels are written before. */
const initialOf = (name: string): string =>
  name
    .replace(/^[เแโใไ]/, '')
    .charAt(0)
    .toUpperCase();

/** The member's own picture, or else LINE's, or else their initial. */
export function Avatar({ name, own }: { name: string; own?: string }): ReactNode {
  const [broken, setBroken] = useState<string[]>([]);
  const picture = [own, linePicture()].find((url) => url && !broken.includes(url));
  return (
    <Flex
      aria-hidden
      align="center"
      justify="center"
      boxSize={20}
      rounded="full"
      overflow="hidden"
      bg="secondary"
      textStyle="amount"
    >
      {picture ? (
        <chakra.img
          src={picture}
          alt=""
          boxSize="full"
          objectFit="cover"
          onError={() => setBroken([...broken, picture])}
        />
      ) : (
        initialOf(name)
      )}
    </Flex>
  );
}
