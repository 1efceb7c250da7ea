// Which catalogues suit a language tag, and the locale that dates, calendars and numbers follow.

/** For browsers whose `Intl.Locale` knows no weeks: the regions whose week does not begin on Monday, from CLDR 48. */
const REGIONS_BY_FIRST_DAY = {
  5: "MV",
  6: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
  7: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
};

/**
 * Some systems give tags that are not well formed, such as `en-US@posix`.
 * @param {string} tag
 */
function read(tag) {
  try {
    return new Intl.Locale(tag);
  } catch {
    return undefined;
  }
}

/** @param {string} tag */
const languageOf = (tag) => tag.split("-")[0].toLowerCase();

/**
 * The script that a tag names or implies: `Hant` for `zh-TW`, and `Hans` for `zh`.
 * @param {string} tag
 */
const scriptOf = (tag) => read(tag)?.maximize().script;

/**
 * Those of the `codes` that are in a tag's language, with any in its script first: `zh-Hant` and then `zh` for `zh-TW`.
 * @param {string} text A tag in any letter case, or a system's name for a locale, such as `zh_TW.UTF-8`.
 * @param {string[]} codes
 */
export function suitingCodes(text, codes) {
  const tag = text.trim().replaceAll("_", "-").replace(/(-\w+)[.@].*/, "$1");
  const inLanguage = codes.filter((code) => languageOf(code) === languageOf(tag));
  const inScript = inLanguage.filter((code) => scriptOf(code) === scriptOf(tag));
  return [...new Set([...inScript, ...inLanguage])];
}

/**
 * The catalogue's language and script, with the browser's region and digits if it has any for that language.
 * So a browser in `zh-HK` reads the `zh-Hant` catalogue as `zh-Hant-HK`.
 * @param {string} catalogueTag
 */
export function playersLocale(catalogueTag) {
  const catalogue = read(catalogueTag) ?? new Intl.Locale("en");
  const browsers = [...navigator.languages, new Intl.NumberFormat().resolvedOptions().locale].map(read);
  const own = browsers.find((locale) => locale?.language === catalogue.language && (locale.region || locale.numberingSystem));
  return new Intl.Locale(catalogue, { region: own?.region, numberingSystem: own?.numberingSystem, hourCycle: own?.hourCycle });
}

/**
 * The day on which the week begins, from 0 for Monday.
 * @param {Intl.Locale & { getWeekInfo?: () => { firstDay: number }, weekInfo?: { firstDay: number } }} locale
 */
export function firstWeekday(locale) {
  const week = locale.getWeekInfo?.() ?? locale.weekInfo;
  if (week) return week.firstDay - 1;
  const region = locale.maximize().region ?? "";
  const listed = Object.entries(REGIONS_BY_FIRST_DAY).find(([, regions]) => regions.split(" ").includes(region));
  return listed ? Number(listed[0]) - 1 : 0;
}
