export const FRAME_MS = 1000 / 60;

/** The least value that this share of them does not exceed. */
export const percentile = (values, share) =>
  values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
export const median = (values) => percentile(values, 0.5);

export const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
export const kilobytes = (bytes) => `${Math.round(bytes / 1000)} kB`;
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
export const percent = (share) => `${(100 * share).toFixed(1)}%`;
export const times = (value, baseline) => `${(value / baseline).toFixed(1)}×`;
