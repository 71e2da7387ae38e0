import { chakra, defineRecipe } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from './links';

const recipe = defineRecipe({
  base: {
    display: 'inline-flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: 2,
    minH: 12,
    maxW: 'full',
    px: 4,
    py: 0.5,
    rounded: 'control',
    fontWeight: 600,
    textAlign: 'center',
    cursor: 'pointer',
    touchAction: 'manipulation',
    transition: 'filter 0.1s',
    _active: { filter: 'brightness(0.9)' },
    _disabled: { opacity: 0.5, cursor: 'not-allowed' },
    '& svg': { flexShrink: 0 },
  },
  variants: {
    variant: {
      primary: { bg: 'primary', color: 'surface' },
      secondary: { bg: 'primarySoft', color: 'primaryDeep' },
      accent: { bg: 'secondary', color: 'ink' },
      danger: { bg: 'danger', color: 'surface' },
      plain: { color: 'primary', minH: 'tap', px: 2 },
    },
  },
  defaultVariants: { variant: 'primary' },
});

export const Button = chakra('button', recipe, { defaultProps: { type: 'button' } });
export const ButtonLink = chakra(Link, recipe);

type IconButtonProps = { icon: LucideIcon; label: string } & ComponentProps<typeof Button>;

export function IconButton({ icon: Icon, label, ...props }: IconButtonProps): ReactNode {
  return (
    <Button
      variant="plain"
      aria-label={label}
      w="tap"
      px={0}
      flexShrink={0}
      rounded="full"
      {...props}
    >
      <Icon size={24} aria-hidden />
    </Button>
  );
}
