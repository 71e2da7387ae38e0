import { chakra } from '@chakra-ui/react';
import { Link } from 'react-router-dom';

export const RowLink = chakra(Link, { base: { color: 'primary', fontWeight: 600 } });
