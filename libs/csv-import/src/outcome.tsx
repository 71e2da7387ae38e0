import type { ImportReply } from '@krapao/csv';
import { Notice } from '@krapao/ui';
import type { ReactNode } from 'react';
import { RowList } from './row-list';
import { useT } from './texts';

function Verdict({ reply, name }: { reply: ImportReply; name: string }): ReactNode {
  const t = useT();
  const { added, changed, unchanged, saved, remarkCount } = reply;
  const counts = t('counts', { added, changed, unchanged });
  if (reply.awaitsApproval) return <Notice tone="warning">{t('asked')}</Notice>;
  if (saved) return <Notice tone="success">{t('saved', { counts })}</Notice>;
  if (added + changed > 0) return <Notice tone="brand">{t('ready', { name, counts })}</Notice>;
  if (remarkCount > 0) return <Notice tone="warning">{t('onlyKept', { name })}</Notice>;
  return <Notice tone="brand">{t('nothingNew', { name })}</Notice>;
}

export function Outcome({ reply, name }: { reply: ImportReply; name: string }): ReactNode {
  const t = useT();
  const { problems, problemCount, remarks = [], remarkCount } = reply;
  if (problemCount > 0) {
    const items = problems.map(({ cause, ...place }) => ({ ...place, text: cause }));
    return (
      <>
        <Notice tone="danger">{t('refused', { name, total: problemCount })}</Notice>
        <RowList label={t('problems')} items={items} total={problemCount} />
      </>
    );
  }
  return (
    <>
      <Verdict reply={reply} name={name} />
      <RowList label={t('remarks')} items={remarks} total={remarkCount} />
    </>
  );
}
