/** The search for a failure. A lesson's checker and a comparison of two programs both run on it. */

/** What came of trying some inputs in order. */
export interface Attempt<Failed> {
  /** How many passed, before any that failed. */
  passed: number;
  failed?: Failed;
  /** How long the runs took. */
  ms: number;
}

/** A solution with its problem. */
export interface Subject<Batch, Failed, Failure> {
  /** All that is tried, smallest first. A later batch may depend on how the earlier ones went. */
  batches: Iterable<Batch> | AsyncIterable<Batch>;
  /** What the reader is told while a batch is being tried. */
  progressOf(batch: Batch): string;
  try(batch: Batch): Promise<Attempt<Failed>>;
  /** Makes a failure as small as it will go, with a `Shrinker`. */
  shrink(failed: Failed): Promise<Failure>;
}

export async function search<Batch, Failed, Failure>(
  subject: Subject<Batch, Failed, Failure>,
  onprogress: (doing: string) => void,
): Promise<{ passed: number; failure?: Failure }> {
  let passed = 0;
  for await (const batch of subject.batches) {
    onprogress(subject.progressOf(batch));
    const attempt = await subject.try(batch);
    passed += attempt.passed;
    if (!attempt.failed) continue;
    onprogress('Looking for the smallest case that fails');
    return { passed, failure: await subject.shrink(attempt.failed) };
  }
  return { passed };
}
