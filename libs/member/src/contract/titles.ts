import { cleanTyped } from '@krapao/thai';

/** These could begin a name, so a stop or a space must follow. */
const SET_APART = /^(?:(?:mrs?|miss|ms|mx|mstr|dr|prof)(?:\. ?| )|คุณ )(?=\S)/i;
const ABBREVIATED = /^(?:น\. ?ส|นส|ด\. ?[ชญ]|ดช|ดญ|ดร|นพ|พญ|ทพญ?|ผศ|รศ)(?:\. ?| )(?=\S)/;
/** Thai joins these to the name, which must then start a syllable: นายิกา and นายน์ have no title. */
const JOINED = /^(?:นางสาว|นาย|นาง(?!สาว$)|เด็กชาย|เด็กหญิง)(?: (?=\S)|(?=[ก-ฮเ-ไ][^\s์]))/;
/** Names whose remainder would pass for another. */
const ONLY_LIKE_TITLED = /^(?:นางนวล|นางฟ้า|นางแย้ม|นายนา|นายอง|นายอน|นายกา|นายลา)(?: |$)/;

/** A first or whole name without the titles before it. A surname has none, however it begins. */
export function withoutTitle(typed: string): string {
  let name = cleanTyped(typed);
  // Titles come in a row, as in Prof. Dr.
  for (let titles = 0; titles < 3 && !ONLY_LIKE_TITLED.test(name); titles++)
    name = name.replace(SET_APART, '').replace(ABBREVIATED, '').replace(JOINED, '');
  return name;
}
