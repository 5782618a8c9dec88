/** The map of the site, as web/site_map.py writes it into the table page. */

export as namespace SiteMap;

export type Group = { name: string; title: string; entries: Entry[] };

/** `MapEntry` in web/feature.py describes its keys. */
export interface Entry {
  label: string;
  about: string;
  page?: string;
  action?: string;
  is_main?: boolean;
  shown_if?: string;
}
