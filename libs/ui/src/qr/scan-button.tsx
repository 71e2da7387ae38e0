import { scanWithLine } from '@krapao/line';
import { ScanLine } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { IconButton } from '../controls/button';
import { Sheet } from '../overlays/sheet';
import { useT } from '../texts';
import { chosenCamera } from './open-camera';
import { Scanner } from './scanner';

/** Opens LINE's scanner, or ours where that is not on offer or would ignore the chosen camera. */
export function ScanButton({ onRead }: { onRead(text: string): void }): ReactNode {
  const t = useT();
  const [open, setOpen] = useState(false);

  async function scan(): Promise<void> {
    const result = chosenCamera() ? 'unavailable' : await scanWithLine();
    if (result === 'unavailable') setOpen(true);
    else if (result.value) onRead(result.value);
  }

  function finish(text: string): void {
    setOpen(false);
    onRead(text);
  }

  return (
    <>
      <IconButton icon={ScanLine} label={t('scan.title')} mr={1} onClick={scan} />
      {open && (
        <Sheet title={t('scan.title')} onClose={() => setOpen(false)}>
          <Scanner onRead={finish} />
        </Sheet>
      )}
    </>
  );
}
