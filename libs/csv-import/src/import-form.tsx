import { Box, Flex, Stack } from '@chakra-ui/react';
import { refresh, sendFile, whileInFlight } from '@krapao/api-client';
import { MAX_IMPORT_BYTES, type CsvImport, type ImportReply } from '@krapao/csv';
import { useErrorText, useLanguage } from '@krapao/i18n';
import { commonErrors, urlPathOf } from '@krapao/protocol';
import { Button, Notice } from '@krapao/ui';
import { useMutation } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { ProblemList } from './problem-list';
import { useT } from './texts';

const TIMEOUT_MS = 15 * 60_000;

async function send({ path }: CsvImport, file: File, save: boolean): Promise<ImportReply> {
  if (file.size > MAX_IMPORT_BYTES) {
    throw commonErrors.refusal('payload_too_large', { maxMb: MAX_IMPORT_BYTES / 2 ** 20 });
  }
  const url = `${urlPathOf(path)}?save=${save}`;
  return whileInFlight(() => sendFile(url, file, { timeoutMs: TIMEOUT_MS }));
}

function Outcome({ reply, name }: { reply: ImportReply; name: string }): ReactNode {
  const t = useT();
  const { added, changed, unchanged, saved, problemCount } = reply;
  const counts = t('counts', { added, changed, unchanged });
  if (problemCount > 0) {
    return (
      <>
        <Notice tone="danger">{t('refused', { name, total: problemCount })}</Notice>
        <ProblemList {...reply} />
      </>
    );
  }
  if (reply.awaitsApproval) return <Notice tone="warning">{t('asked')}</Notice>;
  if (saved) return <Notice tone="success">{t('saved', { counts })}</Notice>;
  return (
    <Notice tone="brand">{t(added + changed ? 'ready' : 'nothingNew', { name, counts })}</Notice>
  );
}

/** A chosen file gets a dry run at once, and is saved only on a second tap. */
export function ImportForm({ of }: { of: CsvImport }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const input = useRef<HTMLInputElement>(null);
  const { data, error, variables, isPending, mutate } = useMutation({
    mutationFn: ({ file, save }: { file: File; save: boolean }) => send(of, file, save),
    onSuccess: ({ saved }) => void (saved && refresh(...of.makesStale)),
  });
  const file = variables?.file;
  const isReady = data && !data.saved && data.problemCount === 0 && data.added + data.changed > 0;

  return (
    <Stack gap={3}>
      <Notice tone="danger">{useErrorText(error)}</Notice>
      {data && file && <Outcome reply={data} name={file.name} />}
      {data?.note && <Box overflowWrap="anywhere">{data.note[language]}</Box>}
      <Flex gap={2} wrap="wrap">
        {isReady && file && (
          <Button onClick={() => mutate({ file, save: true })}>{t('save')}</Button>
        )}
        <Button variant="secondary" disabled={isPending} onClick={() => input.current?.click()}>
          <FileUp size={20} aria-hidden />
          {t(file ? 'chooseAgain' : 'choose')}
        </Button>
      </Flex>
      <input
        ref={input}
        hidden
        type="file"
        aria-label={t('file')}
        onChange={({ target }) => {
          const chosen = target.files?.[0];
          if (chosen) mutate({ file: chosen, save: false });
          // So that the same file can be chosen again once it is mended.
          target.value = '';
        }}
      />
    </Stack>
  );
}
