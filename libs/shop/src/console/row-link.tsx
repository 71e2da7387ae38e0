import { chakra } from '@chakra-ui/react';
import { Link } from '@krapao/staff/console';

export const RowLink = chakra(Link, { base: { color: 'primary', fontWeight: 600 } });
