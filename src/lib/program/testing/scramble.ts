import { SITE_FIELDS, SITE_LIST_FIELDS, SITE_PAIR_FIELDS } from '../log/site';

const RECORD_COLUMNS = ['sites', 'containerIds', 'keys', 'kinds', 'values'];

/**
 * The same run, logged so that no two things are neighbours any more: the sites have other numbers,
 * and a record that means nothing follows each record.
 */
export function scrambled(log, random) {
  const head = JSON.parse(log.head);
  const order = [0, ...random.shuffle([...head.sites.keys()].slice(1))];
  const renumber = (site = 0) => order.indexOf(site);
  const sites = order.map((oldNumber) => {
    const site = { ...head.sites[oldNumber] };
    for (const field of SITE_FIELDS) site[field] = renumber(site[field]);
    for (const field of SITE_LIST_FIELDS) site[field] = site[field]?.map(renumber);
    for (const field of SITE_PAIR_FIELDS)
      site[field] = site[field]?.map(([other, detail]) => [renumber(other), detail]);
    return site;
  });
  const renumbered = {
    ...log,
    sites: log.sites.map((site) => Math.sign(site) * renumber(Math.abs(site))),
    // The value of a `missing` record is a site.
    values: log.values.map((value, record) =>
      head.sites[Math.abs(log.sites[record])].role === 'missing' ? renumber(value) : value,
    ),
  };
  const spreadColumns = RECORD_COLUMNS.map((name) => {
    const column = new log[name].constructor(2 * log[name].length);
    renumbered[name].forEach((value, record) => (column[2 * record] = value));
    return [name, column];
  });
  return { ...log, ...Object.fromEntries(spreadColumns), head: JSON.stringify({ ...head, sites }) };
}
