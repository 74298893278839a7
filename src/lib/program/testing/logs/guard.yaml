about: A cell that is read only in the test around a write still feeds it. Truth values are the language's.
source: |
  if (can[i - 1]) can[i] = yes;
notation: { 'true': 'yes', 'false': 'no' }
containers:
  can: [true, false]
sites:
  test:
    role: test
    at: '1: can[i - 1]'
    values:
      before: { role: read, at: '1: can[i - 1]', name: can, depth: 1 }
  store: { role: write, at: '1: yes', name: can, depth: 1, guards: [test], mayComeFromTable: true }
records: |
  before can[0] = true | test = 1
  store can[1] = true
expect: |
  table can
  can[1] = yes  <- can[0]
  | yes yes
