import { Button } from '@krapao/ui';
import type { LucideIcon } from 'lucide-react';
import { useRef, type ReactNode } from 'react';

export type Facing = 'user' | 'environment';

interface FileButtonProps {
  icon: LucideIcon;
  label: string;
  capture?: Facing;
  /** Pictures, unless said. */
  accept?: string;
  onFile(file: File): void;
}

export function FileButton({
  icon: Icon,
  label,
  capture,
  accept,
  onFile,
}: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant="secondary" flex="1 0 auto" onClick={() => input.current?.click()}>
        <Icon size={20} aria-hidden />
        {label}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        // Android offers its camera and gallery only for the wildcard.
        accept={accept ?? (capture ? 'image/*' : 'image/*,.heic,.heif')}
        capture={capture}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // So that the same file can be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}
