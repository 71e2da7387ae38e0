import { Box, Flex } from '@chakra-ui/react';
import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { IconButton } from '../controls/button';
import { useT } from '../texts';
import { useToast, type Severity } from './toast-store';

const AUTO_HIDE_MS = 5000;

const LOOKS = {
  success: { Icon: CircleCheck, bg: 'success', color: 'surface' },
  info: { Icon: Info, bg: 'info', color: 'surface' },
  warning: { Icon: TriangleAlert, bg: 'secondary', color: 'ink' },
  error: { Icon: CircleAlert, bg: 'danger', color: 'surface' },
};

interface ToastProps {
  open: boolean;
  severity: Severity;
  message: string;
  /** A second line. */
  detail?: string;
  onClose(open: false): void;
}

export function Toast({ open, severity, message, detail, onClose }: ToastProps): ReactNode {
  const t = useT();
  const hide = useEffectEvent(() => onClose(false));
  useEffect(() => {
    const timer = open ? setTimeout(() => hide(), AUTO_HIDE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [open]);

  if (!open) return null;
  const { Icon, ...colors } = LOOKS[severity];
  return createPortal(
    <Flex
      role="alert"
      data-severity={severity}
      position="fixed"
      top={3}
      insetX={3}
      mx="auto"
      maxW="440px"
      zIndex="toast"
      align="center"
      gap={3}
      pl={4}
      py={1}
      rounded="control"
      shadow="raised"
      {...colors}
    >
      <Icon size={22} aria-hidden />
      <Box flex="1" minW={0}>
        <div>{message}</div>
        {detail && <Box textStyle="small">{detail}</Box>}
      </Box>
      <IconButton icon={X} label={t('close')} color="inherit" onClick={() => onClose(false)} />
    </Flex>,
    document.body,
  );
}

/** Shows what `showToast` is given. An app has one. */
export function ToastHost(): ReactNode {
  const { serial, ...toast } = useToast();
  return <Toast key={serial} {...toast} onClose={(open) => useToast.setState({ open })} />;
}
