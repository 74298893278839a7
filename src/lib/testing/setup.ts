import fc from 'fast-check';

fc.configureGlobal({ seed: 20_140_701, numRuns: 200 });
