import { chakra, Flex } from '@chakra-ui/react';
import { IconButton } from '@krapao/ui';
import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useT } from '../texts';

export function SearchBar({
  value,
  onSearch,
}: {
  value: string;
  onSearch(search: string): void;
}): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState(value);
  return (
    <Flex
      as="form"
      role="search"
      bg="surface"
      rounded="full"
      borderWidth="1px"
      borderColor="outline"
      onSubmit={(event) => {
        event.preventDefault();
        onSearch(typed.trim());
      }}
    >
      <chakra.input
        type="search"
        aria-label={t('products.search')}
        placeholder={t('products.search')}
        maxLength={200}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          if (!target.value) onSearch('');
        }}
        flex="1"
        minW={0}
        pl={4}
        bg="transparent"
        rounded="full"
        _placeholder={{ color: 'muted' }}
      />
      <IconButton type="submit" icon={Search} label={t('products.find')} />
    </Flex>
  );
}
