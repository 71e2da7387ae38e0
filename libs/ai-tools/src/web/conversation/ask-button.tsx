import { Box } from '@chakra-ui/react';
import { formatHundredths } from '@krapao/thai';
import { Button, growingUpTo } from '@krapao/ui';
import type { ComponentProps, ReactNode } from 'react';
import { canSendPrompt } from '../job/prompt-field';
import type { Question } from './question';
import { useChatT } from './texts';
import type { Talk } from './use-conversation';

type AskButtonProps = {
  talk: Talk;
  question: Question;
  label: string;
  /** For the composer's row, where the price goes under the label. */
  stacked?: boolean;
  onSent(): void;
} & ComponentProps<typeof Button>;

export const canAsk = (talk: Talk, question: Question): boolean =>
  talk.canSend &&
  talk.quote(question)?.barred === null &&
  canSendPrompt(question.prompt) &&
  (!talk.tool.inputs || question.files.length > 0);

/** Whatever asks a question shows its price. */
export function AskButton({
  talk,
  question,
  label,
  stacked,
  onSent,
  ...button
}: AskButtonProps): ReactNode {
  const t = useChatT();
  const quote = talk.quote(question);
  const price =
    quote &&
    t(quote.isMetered ? 'price.upTo' : 'price.exact', { price: formatHundredths(quote.price) });
  const name = price ? `${label} · ${price}` : label;
  return (
    <Button
      aria-label={name}
      disabled={!canAsk(talk, question)}
      onClick={() => talk.send(question, onSent)}
      {...(stacked && {
        flexDirection: 'column',
        gap: 0,
        px: 3,
        lineHeight: 1.3,
        fontSize: growingUpTo(1.3, '1rem'),
      })}
      {...button}
    >
      {stacked ? label : name}
      {stacked && (
        <Box as="span" fontSize={growingUpTo(1.3, '0.8125rem')} fontWeight={400}>
          {price}
        </Box>
      )}
    </Button>
  );
}
