import { Box, Flex, Stack } from '@chakra-ui/react';
import { refresh, sendFile, whileInFlight } from '@krapao/api-client';
import {
  choicesToQuery,
  MAX_IMPORT_BYTES,
  templatePath,
  type CsvImport,
  type ImportLayout,
  type ImportReply,
  type ReadingChoices,
} from '@krapao/csv';
import { useAppConfig } from '@krapao/frame';
import { useErrorText, useLanguage } from '@krapao/i18n';
import { openExternal } from '@krapao/line';
import { commonErrors, urlPathOf } from '@krapao/protocol';
import { Button, Notice } from '@krapao/ui';
import { useMutation } from '@tanstack/react-query';
import { FileDown, FileUp } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { ColumnChoices } from './column-choices';
import { Outcome } from './outcome';
import { useT } from './texts';

const TIMEOUT_MS = 15 * 60_000;

interface Order {
  file: File;
  choices: ReadingChoices;
  save: boolean;
}

async function send({ path }: CsvImport, { file, choices, save }: Order): Promise<ImportReply> {
  if (file.size > MAX_IMPORT_BYTES) {
    throw commonErrors.refusal('payload_too_large', { maxMb: MAX_IMPORT_BYTES / 2 ** 20 });
  }
  const url = `${urlPathOf(path)}?save=${save}&${choicesToQuery(choices)}`;
  return whileInFlight(() => sendFile(url, file, { timeoutMs: TIMEOUT_MS }));
}

interface ImportFormProps {
  of: CsvImport;
  /** For an import that takes more than tables. */
  chooseLabel?: string;
}

/** A chosen file gets a dry run at once, and is saved only on a second tap. */
export function ImportForm({ of, chooseLabel }: ImportFormProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  const origin = useAppConfig().apiBaseUrl || location.origin;
  const input = useRef<HTMLInputElement>(null);
  // Kept while the next dry run is under way, so that the field in use keeps its place and focus.
  const [layout, setLayout] = useState<ImportLayout>();
  const {
    data,
    error,
    variables: order,
    isPending,
    mutate,
  } = useMutation({
    mutationFn: (sent: Order) => send(of, sent),
    onSuccess: ({ saved }) => void (saved && refresh(...of.makesStale)),
  });
  const run = (next: Order): void =>
    mutate(next, { onSuccess: (reply) => setLayout(reply.saved ? undefined : reply.layout) });
  const isReady = data && !data.saved && data.problemCount === 0 && data.added + data.changed > 0;

  return (
    <Stack gap={3}>
      <Notice tone="danger">{useErrorText(error)}</Notice>
      {data && order && <Outcome reply={data} name={order.file.name} />}
      {data?.note && <Box overflowWrap="anywhere">{data.note[language]}</Box>}
      {layout && order && (
        <ColumnChoices
          layout={layout}
          choices={order.choices}
          onChange={(choices) => run({ ...order, choices, save: false })}
        />
      )}
      <Flex gap={2} wrap="wrap">
        {isReady && order && (
          <Button onClick={() => run({ ...order, save: true })}>{t('save')}</Button>
        )}
        <Button variant="secondary" disabled={isPending} onClick={() => input.current?.click()}>
          <FileUp size={20} aria-hidden />
          {order ? t('chooseAgain') : (chooseLabel ?? t('choose'))}
        </Button>
        <Button
          variant="plain"
          onClick={() => openExternal(`${origin}${templatePath(of)}?language=${language}`)}
        >
          <FileDown size={20} aria-hidden />
          {t('template')}
        </Button>
      </Flex>
      <input
        ref={input}
        hidden
        type="file"
        aria-label={t('file')}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (!file) return;
          setLayout(undefined);
          run({ file, choices: {}, save: false });
          // So that the same file can be chosen again once it is mended.
          target.value = '';
        }}
      />
    </Stack>
  );
}
