import type { Exif } from '@krapao/media/server';
import type { Localized } from '@krapao/protocol';
import { loadTowns, type Town } from './gazetteer';
import names from './thai-names.json';

const KM_A_DEGREE = 111.2;
const FURTHEST_KM = 150;
const provinces: Record<string, string[] | undefined> = names.provinces;
const thaiOf: Record<string, string | undefined> = names.towns;

/** Roughly how far a city spreads: 5 km for 200,000 people, and 30 km for 8 million. */
const radiusKmOf = ({ population }: Town): number => Math.sqrt(population) / 95;

function townAt(
  towns: Town[],
  latitude: number,
  longitude: number,
  country: string | null,
): Town | undefined {
  const squeeze = Math.cos((latitude * Math.PI) / 180);
  const near = towns
    .filter((town) => Math.abs(town.latitude - latitude) * KM_A_DEGREE < FURTHEST_KM)
    .map((town) => {
      const degrees = Math.hypot(town.latitude - latitude, (town.longitude - longitude) * squeeze);
      return { town, km: degrees * KM_A_DEGREE };
    })
    .filter(({ km }) => km < FURTHEST_KM)
    .sort((a, b) => a.km - b.km);
  // On an island or at a border, the nearest town may be another country's.
  const nearest = (near.find(({ town }) => town.country === country) ?? near[0])?.town;
  if (!nearest || nearest.country === 'TH') return nearest;
  // Abroad a city stands for its wards and suburbs.
  const around = near
    .filter(({ town, km }) => town.country === nearest.country && km < radiusKmOf(town))
    .sort((a, b) => b.town.population - a.town.population);
  return around[0]?.town ?? nearest;
}

function nameOf({ name, country, adminCode }: Town): Localized {
  if (country === 'TH') {
    const [en = name, th = thaiOf[name] ?? name] = thaiOf[name] ? [] : (provinces[adminCode] ?? []);
    return { en, th };
  }
  const withCountry = (town: string, language: string): string => {
    const land = new Intl.DisplayNames(language, { type: 'region', style: 'short' }).of(country);
    return land === town ? town : `${town}, ${land}`;
  };
  return { en: withCountry(name, 'en'), th: withCountry(thaiOf[name] ?? name, 'th') };
}

/** In Thailand the province, or a resort that is known by its own name. Abroad, the city. */
export async function placeOf(exif: Exif | null): Promise<Localized | null> {
  const { latitude, longitude } = exif ?? {};
  if (latitude === undefined || longitude === undefined) return null;
  const { iso1A2Code } = await import('@rapideditor/country-coder');
  const country = iso1A2Code([longitude, latitude], { level: 'territory' });
  const town = townAt(await loadTowns(), latitude, longitude, country);
  return town ? nameOf(town) : null;
}
