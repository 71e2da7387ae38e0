import { Box, chakra } from '@chakra-ui/react';
import { request } from '@krapao/api-client';
import { TextField } from '@krapao/ui';
import { useQuery } from '@tanstack/react-query';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import {
  ADDRESS_LENGTHS,
  cleanPlace,
  findPlaces,
  formatPlace,
  parsePostcode,
  PLACE_PARTS,
  type Address,
  type Place,
  type PlacePart,
} from '../../contract';
import { useT } from '../texts';

/** Suggestions are a help: while they load, or if they fail, the member types on. */
function usePlaces(by: PlacePart, address: Address, enabled: boolean): Place[] {
  const typed = Object.fromEntries(PLACE_PARTS.map((part) => [part, address[part]]));
  const { data } = useQuery({
    queryKey: [findPlaces.path, by, typed],
    queryFn: () => request(findPlaces, { by, typed }, { background: true }),
    placeholderData: (previous) => previous,
    staleTime: Infinity,
    enabled,
  });
  return (enabled && data?.places) || [];
}

export function PlaceField({ name, part }: { name: string; part: PlacePart }): ReactNode {
  const t = useT();
  const listId = useId();
  const { setValue } = useFormContext();
  const address = useWatch({ name }) as Address;
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const places = usePlaces(part, address, open);

  function check(typed: string): string | undefined {
    if (!cleanPlace(part, typed)) return t('address.required');
    return part === 'postcode' && !parsePostcode(typed) ? t('address.postcodeInvalid') : undefined;
  }
  const { field, fieldState } = useController({
    name: `${name}.${part}`,
    rules: { validate: check },
  });

  function choose(place: Place): void {
    for (const each of PLACE_PARTS) {
      if (place[each])
        setValue(`${name}.${each}`, place[each], { shouldValidate: true, shouldDirty: true });
    }
    setOpen(false);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const chosen = event.key === 'Enter' && places[active];
    if (step || chosen) event.preventDefault();
    if (step) setActive(Math.max(0, Math.min(places.length - 1, active + step)));
    if (chosen) choose(chosen);
    if (event.key === 'Escape') setOpen(false);
  }

  function show(): void {
    setOpen(true);
    setActive(-1);
  }

  return (
    <Box position="relative">
      <TextField
        {...field}
        label={t(`address.${part}`)}
        error={fieldState.error?.message}
        inputMode={part === 'postcode' ? 'numeric' : undefined}
        maxLength={ADDRESS_LENGTHS.place}
        autoComplete="off"
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={places.length > 0}
        aria-controls={listId}
        aria-activedescendant={places[active] && `${listId}-${active}`}
        onFocus={() => !field.value && show()}
        onChange={(event) => {
          field.onChange(event);
          show();
        }}
        onBlur={() => {
          field.onBlur();
          setOpen(false);
        }}
        onKeyDown={onKeyDown}
      />
      <chakra.ul
        id={listId}
        role="listbox"
        aria-label={t('address.suggestions')}
        hidden={places.length === 0}
        // Keeps the focus in the field, whose blur would close the list before the tap lands.
        onMouseDown={(event) => event.preventDefault()}
        position="absolute"
        zIndex={1}
        insetX={0}
        mt={1}
        maxH="max(14rem, 20ch)"
        overflowY="auto"
        bg="surface"
        rounded="control"
        borderWidth="1px"
        borderColor="outline"
        shadow="panel"
      >
        {places.map((place, index) => (
          <chakra.li
            key={formatPlace(place)}
            id={`${listId}-${index}`}
            ref={
              index === active
                ? (row: HTMLElement | null) => row?.scrollIntoView?.({ block: 'nearest' })
                : undefined
            }
            role="option"
            aria-selected={index === active}
            onClick={() => choose(place)}
            minH="tap"
            px={4}
            py={2.5}
            cursor="pointer"
            _hover={{ bg: 'primarySoft' }}
            _selected={{ bg: 'primarySoft' }}
          >
            {formatPlace(place)}
          </chakra.li>
        ))}
      </chakra.ul>
    </Box>
  );
}
