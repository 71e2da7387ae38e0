type Language = 'th' | 'en';
type Instant = Date | string;

// th-TH prints Buddhist years.
const LOCALES = { th: 'th-TH', en: 'en-GB' } as const;

// Building a formatter is slow on a cheap phone, and a list needs one per row.
const formatters = new Map<string, Intl.DateTimeFormat>();

function format(instant: Instant, language: Language, options: Intl.DateTimeFormatOptions): string {
  const key = language + JSON.stringify(options);
  const formatter =
    formatters.get(key) ??
    new Intl.DateTimeFormat(LOCALES[language], { timeZone: 'Asia/Bangkok', ...options });
  formatters.set(key, formatter);
  return formatter.format(new Date(instant));
}

export function formatDate(instant: Instant, language: Language): string {
  return format(instant, language, { day: 'numeric', month: 'short', year: 'numeric' });
}

export function formatTime(instant: Instant, language: Language): string {
  const time = format(instant, language, { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
  return language === 'th' ? `${time} น.` : time;
}

export function formatDateTime(instant: Instant, language: Language): string {
  return `${formatDate(instant, language)} ${formatTime(instant, language)}`;
}

/** A month given as `2024-06`: in full with its year, or a few letters for a chart. */
export function formatMonth(month: string, language: Language, style?: 'short'): string {
  const options = style ? { month: style } : ({ month: 'long', year: 'numeric' } as const);
  return format(`${month}-15`, language, options);
}
