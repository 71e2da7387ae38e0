import type { Queryable } from '@krapao/db';
import { cleanPlace, PLACE_PARTS, type Place, type PlacePart } from '../../contract';
import { readDirectory } from './directory';

// More than any one postcode or district has.
const MAX_PLACES = 60;

/** Choosing a province or a district says nothing of what lies within it. */
function settledBy(by: PlacePart, place: Place): Place {
  if (by !== 'province' && by !== 'district') return place;
  return { ...place, postcode: '', subdistrict: '', ...(by === 'province' && { district: '' }) };
}

export async function placesFitting(
  db: Queryable,
  by: PlacePart,
  typed: Partial<Place>,
): Promise<Place[]> {
  const wanted = cleanPlace(by, typed[by] ?? '');
  const others = PLACE_PARTS.filter((part) => part !== by)
    .map((part) => ({ part, name: cleanPlace(part, typed[part] ?? '') }))
    .filter(({ name }) => name);
  const agreement = (place: Place): number =>
    others.filter(({ part, name }) => place[part] === name).length;

  function fits(place: Place): boolean {
    // With nothing typed here, the other parts choose.
    if (!wanted) return others.length > 0 && agreement(place) === others.length;
    return by === 'postcode' ? place[by].startsWith(wanted) : place[by].includes(wanted);
  }
  const closeness = (place: Place): number =>
    4 * agreement(place) + Number(place[by] === wanted) + Number(place[by].startsWith(wanted));

  const places = [...(await readDirectory(db)).values()]
    .flatMap(({ province, district, subdistrict, postcodes }) =>
      postcodes.map((postcode) => ({ province, district, subdistrict, postcode })),
    )
    .filter(fits)
    .sort((a, b) => closeness(b) - closeness(a))
    .map((place) => settledBy(by, place));
  const distinct = new Map(places.map((place) => [Object.values(place).join(), place]));
  return [...distinct.values()].slice(0, MAX_PLACES);
}
