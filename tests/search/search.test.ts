import fc from 'fast-check';
import { expect, test } from 'vitest';
import { imageBlock, LogBuilder } from '../support/log-builder';
import { testApp, testSandbox } from '../support/test-core';

const TEXTS = [
  'We saw error-401 and status:500 today',
  'Call useEffect from src/db.ts',
  '修复parser错误，用户很高兴',
  '데이터베이스를 고쳤다',
  'The café opens; authentication waits',
  'red green blue',
  'blue green red',
  'नमस्ते दुनिया สวัสดีชาวโลก',
];

async function searchable() {
  const sandbox = testSandbox();
  const log = new LogBuilder().title('Quarterly planning');
  for (const text of TEXTS) log.user(text);
  const other = new LogBuilder({ cwd: '/work/blog', start: '2026-06-01T12:00:00Z' }).exchange(
    'Is red right?',
    'Yes, red.',
  );
  other.tool('Bash', { command: 'grep red styles.css' }, 'found zebrafish', {
    toolUseResult: { stdout: 'only "structured" 太字' },
  });
  for (const each of [log, other]) sandbox.writeLog(each);
  const { call } = await testApp(sandbox);
  const search = (query: string, filters = {}) => call('SEARCH', { query, ...filters });
  return { call, search, log, other };
}

test.for([
  ['error-401', 0, ['error-401']],
  ['status:500', 0, ['status:500']],
  ['USEEFFECT', 1, ['useEffect']],
  ['src/db.ts', 1, ['src/db.ts']],
  ['db', 1, ['db']],
  ['au', 4, ['au']],
  ['修复', 2, ['修复']],
  ['错', 2, ['错']],
  ['parser 用户', 2, ['parser', '用户']],
  ['데이터베이스', 3, ['데이터베이스']],
  ['cafe authent', 4, ['café', 'authent']],
  ['authent* waits', 4, ['authent', 'waits']],
  ['"red green"', 5, ['red green']],
  ['दुनिया ชาวโลก', 7, ['दुनिया', 'ชาวโลก']],
] as const)('%s finds its message and marks the match', async ([query, seq, marked]) => {
  const hits = await (await searchable()).search(query);
  expect(hits).toMatchObject([{ seq, source: 'you' }]);
  expect(hits[0]!.snippet.map(({ text }) => text).join('')).toBe(TEXTS[seq]);
  expect(hits[0]!.snippet.filter(({ isMatch }) => isMatch).map(({ text }) => text)).toEqual(marked);
});

test('titles are found, also after a rename', async () => {
  const { call, search, log } = await searchable();
  expect(await search('quarterly')).toMatchObject([{ id: log.id, seq: null, source: 'title' }]);
  await call('SESSION_UPDATE', { id: log.id, name: 'Budget talk' });
  expect(await search('budget')).toMatchObject([{ title: 'Budget talk' }]);
});

test('prose ranks above tool summaries, and filters narrow by project, date and speaker', async () => {
  const { search } = await searchable();
  expect((await search('red')).map(({ source }) => source).indexOf('tool')).toBe(4);
  expect(await search('red', { project: '/work/shop' })).toHaveLength(2);
  expect(await search('red', { project: 'blog' })).toHaveLength(3);
  expect(await search('red', { after: Date.parse('2026-05-01') })).toHaveLength(3);
  expect(await search('red', { before: Date.parse('2026-05-01') })).toHaveLength(2);
  expect(await search('red', { speaker: 'claude' })).toMatchObject([{ source: 'claude' }]);
});

test.for(['zebrafish', '"structured"', '太字'])('a deep search finds %s in tool output', async (query) => {
  const { search, other } = await searchable();
  expect(await search(query)).toEqual([]);
  expect(await search(query, { isDeep: true })).toMatchObject([{ id: other.id, seq: 2, source: 'tool' }]);
});

test('no query is a syntax error', async () => {
  const { search } = await searchable();
  const piece = fc.oneof(
    fc.constantFrom('"', '*', '(', ')', ' ', 'AND', 'NEAR', ':', '^', '-', '\\', '\0', '\u0301', '\ud800', 'red'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece), fc.boolean(), async (pieces, isDeep) => {
      expect(await search(pieces.join(''), { isDeep, speaker: isDeep ? undefined : 'you' })).toBeInstanceOf(Array);
    }),
    { seed: 6, numRuns: 400 },
  );
});

test('a very common word finds the newest sessions, and filters reach the older', async () => {
  const sandbox = testSandbox();
  const [old, busy, newest] = ['2026-01-01', '2026-02-01', '2026-03-01'].map((start) => new LogBuilder({ start }));
  for (let count = 0; count < 1000; count++) busy!.user(`common word number ${count}`);
  for (const log of [old!.user('common'), busy!, newest!.user('common')]) sandbox.writeLog(log);
  const { call } = await testApp(sandbox);
  const hits = await call('SEARCH', { query: 'common' });
  expect(hits).toHaveLength(50);
  expect(hits.slice(0, 2).map(({ id }) => id)).toEqual([newest!.id, old!.id]);
  expect(await call('SEARCH', { query: 'common', before: Date.parse('2026-01-15') })).toMatchObject([{ id: old!.id }]);
  expect(await call('SEARCH', { query: 'common', limit: 1000 })).toHaveLength(1000);
});

test.for(['/work/blog/', 'blog/', 'Blog'])('the project can be given as %s', async (project) => {
  expect(await (await searchable()).search('red', { project })).toHaveLength(3);
});

test('a deep search reads a field called source, and no image data', async () => {
  const sandbox = testSandbox();
  const log = new LogBuilder().user('Move it');
  sandbox.writeLog(log.tool('mcp__files__move', { to: 'b', source: 'okapi.txt' }, [imageBlock('tapir000')]));
  const { call } = await testApp(sandbox);
  expect(await call('SEARCH', { query: 'okapi', isDeep: true })).toHaveLength(1);
  expect(await call('SEARCH', { query: 'tapir', isDeep: true })).toEqual([]);
});

test('a long text pasted as the query finds its message', async () => {
  const sandbox = testSandbox();
  const pasted = '修复用户错误'.repeat(2000);
  sandbox.writeLog(new LogBuilder().user(pasted));
  const { stdout } = await sandbox.run(['search', '--deep', '--json', pasted]);
  expect(JSON.parse(stdout)).toHaveLength(1);
});
