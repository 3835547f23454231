import { appendFileSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { messageLine } from '../support/corpora.js';
import { medians, omniscio, remove, run, scratchFor, timed } from '../support/measure.js';
import { heading, row } from '../support/report.js';

const HOOK_WORKER = fileURLToPath(new URL('../../out/main/hook-worker.js', import.meta.url));
const PARSE_ONCE = `for (const line of fs.readFileSync(process.argv[1], 'utf8').split('\\n')) if (line) JSON.parse(line)`;

/** The command line and the hook on one very long session. */
export async function benchLongSession({ work, runs, corpora }) {
  const { claude, project, log, id } = await corpora.longSession();
  const scratch = scratchFor(work, claude);
  const snapshots = join(project, '.claude', 'chat-exports');
  const input = JSON.stringify({ hook_event_name: 'PreCompact', session_id: id, transcript_path: log, cwd: project });
  const grow = () => appendFileSync(log, messageLine('user', 'One more thing.') + messageLine('assistant', 'Done.'));

  const countSnapshots = () =>
    existsSync(snapshots) ? readdirSync(snapshots).filter((name) => name.endsWith('.txt')).length : 0;
  const snapshot = async () => {
    const before = countSnapshots();
    grow();
    let hook;
    const written = await timed(async () => {
      hook = run(omniscio('hook'), { ...scratch, cwd: project, input });
      for (let waited = 0; countSnapshots() === before; waited++) {
        if (waited > 6000) throw new Error('The hook wrote no snapshot.');
        await delay(10);
      }
    });
    // The hook's worker lingers for lines that come late.
    await delay(3000);
    return { ...written, hook };
  };
  const exportAs = (format) => () => (
    grow(),
    run(omniscio('export', id, '--format', format, '-o', `out.${format}`), scratch)
  );

  heading('Command line, one session of 100 MB');
  row('First `sync`', run(omniscio('sync'), scratch));
  const parseOnce = () => run([process.execPath, '-e', PARSE_ONCE, log], scratch);
  const [first, written, parsed] = await medians(runs, () => (remove(snapshots), snapshot()), snapshot, parseOnce);
  row('`hook` returns', written.hook);
  row('Snapshot on disk, after one more turn', written, 'reading and parsing it once', parsed);
  row('The same, with no earlier snapshot to build on', first, 'reading and parsing it once', parsed);
  // The process that the hook leaves behind, run here so that its memory can be read.
  grow();
  const { mb } = run([process.execPath, HOOK_WORKER, String(Date.now())], { ...scratch, cwd: project, input });
  if (mb) row('Peak memory of a snapshot', `${Math.round(mb)} MB`);
  for (const format of ['txt', 'md', 'html', 'json', 'raw']) {
    row(`\`export --format ${format}\`, after one more turn`, ...(await medians(runs, exportAs(format))));
  }
  remove(scratch.root, snapshots);
}
