import { Button, Notice, Panel, PinSheet, useNavigate } from '@krapao/ui';
import { useState, type ReactNode } from 'react';

interface GiveUpPanelProps {
  text: string;
  action: string;
  error: unknown;
  onPin(pinCode: string): Promise<unknown>;
}

/** The way out for points or credit that block deleting the account. It leads back there. */
export function GiveUpPanel({ text, action, error, onPin }: GiveUpPanelProps): ReactNode {
  const navigate = useNavigate();
  const [asking, setAsking] = useState(false);

  async function giveUp(pinCode: string): Promise<void> {
    await onPin(pinCode);
    await navigate('/delete_account', { replace: true });
  }

  return (
    <Panel display="grid" gap={3}>
      <Notice tone="warning">{text}</Notice>
      <Button variant="danger" onClick={() => setAsking(true)}>
        {action}
      </Button>
      {asking && (
        <PinSheet purpose={action} error={error} onPin={giveUp} onClose={() => setAsking(false)} />
      )}
    </Panel>
  );
}
