/** Makes a log from its readable form, which `docs/log.md` describes. */
import { FIRST_OBJECT_KEY, Kind, LOG_VERSION, ObjectKind } from '../log/contract';
import { SITE_FIELDS, SITE_LIST_FIELDS, SITE_PAIR_FIELDS, STATEMENT_ROLES } from '../log/site';

const STYLES = [
  { kind: 'list', opening: '{', closing: '}', empty: '{}' },
  { kind: 'dict', opening: '{', closing: '}', empty: '{}', keySeparator: ' => ' },
];

/** Numbers names in the order in which they are first met. */
function numbering(...firstNames) {
  const names = [...firstNames];
  function numberOf(name) {
    if (!names.includes(name)) names.push(name);
    return names.indexOf(name);
  }
  return { names, numberOf };
}

/**
 * `3: dp[i - 1]` is the last place where that text starts on line 3. With bars, as in `3: |w| <`, it
 * is only the part between them.
 */
function placeOf(source, at) {
  const [, line, marked] = at.match(/^(\d+): ([^]*)$/);
  const [, before = '', part = marked, after = ''] = marked.match(/^(.*)\|(\w+)\|(.*)$/) ?? [];
  const text = before + part + after;
  const lineEnd = source.split('\n').slice(0, line).join('\n').length;
  const start = source.lastIndexOf(text, lineEnd - 1);
  if (start < 0 || source.slice(start, lineEnd).includes('\n'))
    throw new Error(`Line ${line} does not hold ${text}.`);
  return { line: Number(line), span: [start + before.length, start + before.length + part.length] };
}

/** The sites by name. Those under a statement's `values` get that statement as theirs. */
function flatSites(sites, statement) {
  return Object.entries(sites).flatMap(([name, { values = {}, ...site }]) => {
    const isStatement = STATEMENT_ROLES.includes(site.role) || site.role === 'change';
    const usual = statement ?? (isStatement ? name : undefined);
    return [[name, { statement: usual, ...site }], ...flatSites(values, name)];
  });
}

export function logFromText({ source, containers = {}, sites, records, locals = {}, ...rest }) {
  const allSites = [['none', { role: 'none' }], ...flatSites(sites)];
  const objects = numbering('absent');
  const keys = numbering();
  const variables = numbering('');
  const containerId = (name) => Object.keys(containers).indexOf(name) + 1;
  const keyOf = (key) =>
    /^-?\d+$/.test(key) ? Number(key) : FIRST_OBJECT_KEY + keys.numberOf(key);
  function siteNumber(name) {
    const number = allSites.findIndex(([siteName]) => siteName === name);
    if (number < 0) throw new Error(`There is no site ${name}.`);
    return number;
  }
  function rawValue(text) {
    if (/^(true|false)$/.test(text)) return [Kind.boolean, text === 'true' ? 1 : 0];
    if (/^-?\d+$/.test(text)) return [Kind.integer, Number(text)];
    if (/^-?\d+\.\d+$/.test(text)) return [Kind.float, Number(text)];
    return [Kind.object, objects.numberOf(text)];
  }
  function describeSite({ at, target, variable = '', binds = [], ...site }) {
    const spanOf = (text) => placeOf(source, text).span;
    const described = {
      ...site,
      ...(at && placeOf(source, at)),
      variable: variables.numberOf(variable),
      binds: binds.map(variables.numberOf),
      target: target && spanOf(target),
      branches: site.branches?.map(spanOf),
      sides: site.sides?.map(spanOf),
    };
    for (const field of SITE_PAIR_FIELDS)
      described[field] = site[field]?.map(([other, detail]) => [siteNumber(other), detail]);
    for (const field of SITE_FIELDS) described[field] = siteNumber(site[field] ?? 'none');
    for (const field of SITE_LIST_FIELDS) described[field] = (site[field] ?? []).map(siteNumber);
    return described;
  }
  /** `-site container[key] = value`, where all but the site may be left out. */
  function recordOf(line) {
    const [, minus, name, container, key = '0', value = '0'] = line.match(
      /^(-?)(\S+)\s*(\w*)(?:\[(.*?)\])?\s*(?:= (.*))?$/,
    );
    const site = siteNumber(name);
    const isMissing = allSites[site][1].role === 'missing';
    const raw = isMissing ? [Kind.integer, siteNumber(value)] : rawValue(value);
    return [minus ? -site : site, containerId(container), keyOf(key), ...raw];
  }

  const contents = Object.values(containers);
  const initialRows = contents
    .flatMap((cells) => Object.entries(cells))
    .map(([key, value]) => [keyOf(key), ...rawValue(`${value}`)]);
  const lengths = contents.map((cells) => Object.keys(cells).length);
  const describedContainers = {
    ids: Object.keys(containers).map(containerId),
    styles: contents.map((cells) => (Array.isArray(cells) ? 0 : 1)),
    lengths,
    initialCounts: lengths,
    caches: Object.entries(rest.caches ?? {}).map(([name, cached]) => [containerId(name), cached]),
  };
  // A line may hold several records, with a bar between them.
  const rows = records
    .trim()
    .split(/\s*[\n|]\s*/)
    .map(recordOf);
  const describedSites = allSites.map(([, site]) => describeSite(site));
  const head = {
    fault: rest.fault,
    notation: rest.notation,
    comments: rest.comments?.map((at) => placeOf(source, at).span),
    sites: describedSites,
    variableScopes: variables.names.map((name) => locals[name] ?? 0),
    objects: {
      texts: objects.names,
      kinds: objects.names.map((name) => (name in containers ? ObjectKind.collection : 0)),
      containerIds: objects.names.map(containerId),
      templates: objects.names.flatMap((name, at) =>
        name in containers ? [[at, [containerId(name)]]] : [],
      ),
    },
    keys: keys.names.map((whole) => ({ whole })),
    styles: STYLES,
    containers: describedContainers,
  };
  return {
    version: LOG_VERSION,
    head: JSON.stringify(head),
    sites: Int32Array.from(rows, (row) => row[0]),
    containerIds: Uint32Array.from(rows, (row) => row[1]),
    keys: Int32Array.from(rows, (row) => row[2]),
    kinds: Uint8Array.from(rows, (row) => row[3]),
    values: Float64Array.from(rows, (row) => row[4]),
    initialKeys: Int32Array.from(initialRows, (row) => row[0]),
    initialKinds: Uint8Array.from(initialRows, (row) => row[1]),
    initialValues: Float64Array.from(initialRows, (row) => row[2]),
    output: rest.output ?? '',
  };
}
