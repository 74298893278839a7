import { test } from 'vitest';
import { Session } from 'node:inspector/promises';
import fs from 'node:fs';
import { outcomeOf } from '$lib/testing/python';
import { graphOf } from '$lib/program';
import { vertexShapeOf } from '$lib/figures/network/vertex-shape';
import { partView } from '$lib/scenes/table/graph/view';
import scene from './scene';
import tracer from './tracer';
const out = [];
const T = (par) => `import sys,random
sys.setrecursionlimit(10**6)
n=100000
g=[[] for _ in range(n)]
for v in range(1,n):
    p=${par}
    g[p].append(v); g[v].append(p)
dp=[[1,1] for _ in range(n)]
def f(v,p):
    for c in g[v]:
        if c!=p:
            f(c,v)
            dp[v][0]=dp[v][0]*(dp[c][0]+dp[c][1])%1000000007
            dp[v][1]=dp[v][1]*dp[c][0]%1000000007
f(0,-1)
print(sum(dp[0]))`;
const P = {
  path: T('v-1'),
  star: T('0'),
  random: T('random.randrange(v)'),
  dag: `import random
n=100000
g=[[] for _ in range(n)]
for _ in range(n*2):
    a=random.randrange(n-1); b=min(n-1,a+1+random.randrange(20))
    g[a].append(b)
dp=[0]*n
for v in range(n):
    for u in g[v]:
        dp[u]=max(dp[u],dp[v]+1)
print(max(dp))`,
  million: `n=1000
dp=[[0]*(n+1) for _ in range(n+1)]
for i in range(1,n+1):
    for j in range(1,n+1):
        dp[i][j]=max(dp[i-1][j],dp[i][j-1])+1
print(dp[n][n])`,
  lis: `import random
n=1400
a=[random.randrange(n) for _ in range(n)]
dp=[1]*n
for i in range(n):
    for j in range(i):
        dp[i]=max(dp[i],dp[j]+(a[j]<a[i]))
print(max(dp))`,
};
const cpu = () => {
  const u = process.cpuUsage();
  return (u.user + u.system) / 1000;
};
test('perf', { timeout: 900000 }, async () => {
  for (const [k, p] of Object.entries(P).filter(([k]) => k == 'random')) {
    let t = cpu();
    const lap = () => {
      const d = cpu() - t;
      t = cpu();
      return d.toFixed(0);
    };
    const { trace } = await outcomeOf(tracer, p, '', { seconds: 100 });
    let s = `${k} run ${lap()}`;
    const ses = new Session();
    ses.connect();
    await ses.post('Profiler.enable');
    await ses.post('Profiler.start');
    const g = graphOf(trace);
    const { profile } = await ses.post('Profiler.stop');
    const m = {};
    for (const n of profile.nodes) {
      const k =
        n.callFrame.functionName +
        ':' +
        n.callFrame.url.split('/').pop() +
        ':' +
        n.callFrame.lineNumber;
      m[k] = (m[k] ?? 0) + n.hitCount;
    }
    out.push(
      Object.entries(m)
        .sort((a, b) => b[1] - a[1])
        .slice(0, 18)
        .join(' | '),
    );
    s += ` graphOf ${lap()} ${g?.network.indices.length} ${trace.run.ending?.error ?? ''}`;
    const pic = scene.viewData.data.pictureOf(trace, 700, { grid: 'off' });
    s += ` picture ${lap()}`;
    if (pic.graph) {
      const sh = vertexShapeOf(pic.graph.needs);
      for (let i = 0; i < 20; i++) {
        const v = partView(pic.graph.outline, [i * 4001], sh, { width: 630, height: 300 });
        v.sketch.vertices.forEach((x) => {
          pic.graph.outline.foldsAt(x, v.sketch);
          pic.graph.describe(x);
        });
      }
      s += ` 20 views ${lap()}`;
    }
    out.push(s);
  }
  fs.writeFileSync('/tmp/s/graphs/perf.txt', out.join('\n') + '\n');
});
test('public', { timeout: 900000 }, async () => {
  const o = [];
  for (const dir of ['/tmp/s/public', '/tmp/s/graphs/pub'])
    for (const f of fs.existsSync(dir)
      ? fs.readdirSync(dir).filter((f) => f.endsWith('.py'))
      : []) {
      const rd = (e) => {
        const p = `${dir}/${f.replace('.py', e)}`;
        return fs.existsSync(p) ? fs.readFileSync(p, 'utf8') : '';
      };
      const { trace, refusal } = await outcomeOf(tracer, rd('.py'), rd('.in'), {
        call: rd('.call').trim(),
      });
      if (!trace) {
        o.push(f + ' ' + refusal.message);
        continue;
      }
      const [e] = tracer.events(trace);
      const g = graphOf(trace);
      o.push(
        `${f} ${e.shape} ${e.table} [${e.others}] ${e.edges?.map((x) => x.join('>')).join(' ') ?? ''} ${g?.tables.flatMap((t) => t.slotNames) ?? ''} ${trace.run.ending?.error ?? ''}`,
      );
    }
  fs.writeFileSync('/tmp/s/graphs/public.txt', o.join('\n') + '\n');
});
