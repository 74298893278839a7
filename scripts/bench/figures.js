export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
export const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
export const times = (value, baseline) => `${(value / baseline).toFixed(1)}×`;
