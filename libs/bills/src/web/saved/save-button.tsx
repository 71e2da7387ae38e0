import { useCall } from '@krapao/api-client';
import { Button } from '@krapao/ui';
import { Bookmark } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { listSavedBills, type SavedBill } from '../../contract/saved';
import { useT } from '../texts';
import { SaveSheet } from '../later-parts';

export function SaveButton({
  biller,
  references,
}: Pick<SavedBill, 'biller' | 'references'>): ReactNode {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  const saved = useCall(listSavedBills, {}).data?.find(
    (one) => one.biller.billerId === biller.billerId && one.references[0] === references[0],
  );
  return (
    <>
      <Button variant="secondary" onClick={() => setOpen(true)}>
        <Bookmark size={20} aria-hidden />
        {t(saved ? 'saved.edit' : 'saved.save')}
      </Button>
      {isOpen && (
        <SaveSheet bill={saved ?? { biller, references }} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
