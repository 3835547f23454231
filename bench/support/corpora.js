import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { appendFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const own = (path) => fileURLToPath(new URL(path, import.meta.url));

/** One line of a log: a prompt, or a reply. */
export function messageLine(type, content, fields) {
  const record = { type, uuid: randomUUID(), timestamp: new Date().toISOString(), cwd: '/work/bench', ...fields };
  return `${JSON.stringify({ ...record, message: { role: type, content } })}\n`;
}

/** The inputs, each made once in the work folder. */
export class Corpora {
  constructor(work, { logs, scaler = own('scale-logs.js') }) {
    Object.assign(this, { work, logs, scaler });
  }

  history(mb) {
    return this.scaled(`history-${mb}`, ['--mb', String(mb), '--projects', '1']);
  }

  async longSession() {
    const corpus = await this.scaled('long-session', ['--mb', '100', '--one-session']);
    const [log] = logsIn(corpus.claude);
    return { ...corpus, log, id: basename(log, '.jsonl') };
  }

  /** One session of nothing but the source logs' prose. */
  async prose(mb) {
    const messages = await this.proseMessages();
    return this.made(`prose-${mb}`, (folder) => {
      for (let index = 0, bytes = 0; bytes < mb * 1e6; index++) {
        const [type, text] = messages[index % messages.length];
        appendFileSync(join(folder, 'prose.jsonl'), messageLine(type, [{ type: 'text', text }]));
        bytes += Buffer.byteLength(text);
      }
    });
  }

  async manySessions(count) {
    const prompts = (await this.proseMessages()).map(([, text]) => text.slice(0, 200));
    return this.made(`sessions-${count}`, (folder) => {
      for (let index = 0; index < count; index++) {
        const fields = {
          cwd: `/work/project-${index % 200}`,
          timestamp: new Date(Date.now() - index * 3e6).toISOString(),
        };
        const project = join(dirname(folder), `-work-project-${index % 200}`);
        mkdirSync(project, { recursive: true });
        const text =
          messageLine('user', prompts[index % prompts.length], fields) + messageLine('assistant', 'Done.', fields);
        writeFileSync(join(project, `${randomUUID()}.jsonl`), text);
      }
    });
  }

  /** A config folder whose one project folder `fill` writes to. */
  made(name, fill) {
    const claude = join(this.work, name);
    if (!existsSync(claude)) {
      const folder = join(claude, 'projects', '-work-bench');
      mkdirSync(folder, { recursive: true });
      fill(folder);
    }
    return claude;
  }

  async proseMessages() {
    const lines = logsIn(await this.source()).flatMap((path) => readFileSync(path, 'utf8').split('\n'));
    return lines.flatMap((line) => {
      const { type, message, isMeta } = line.endsWith('}') ? JSON.parse(line) : {};
      const text = typeof message?.content === 'string' ? message.content : message?.content?.[0]?.text;
      return /^(?:user|assistant)$/.test(type) && text && !isMeta && !text.startsWith('<') ? [[type, text]] : [];
    });
  }

  async scaled(name, args) {
    const out = join(this.work, name);
    if (!existsSync(out)) {
      execFileSync(process.execPath, [this.scaler, '--from', await this.source(), '--out', out, ...args]);
    }
    return { claude: join(out, 'claude'), project: join(out, 'work', 'project-0') };
  }

  async source() {
    const merged = join(this.work, 'source');
    if (existsSync(merged)) return merged;
    const samples = this.logs
      ? null
      : (await runnerImport(own('../../scripts/demo/write-samples.ts'))).module.writeSamples();
    for (const folder of this.logs ?? [samples.claude, own('../../tests/fixtures/recorded')]) {
      for (const log of logsIn(folder)) cpSync(log, join(merged, relative(folder, log)));
    }
    samples?.dispose();
    return merged;
  }
}

function logsIn(claude) {
  const names = readdirSync(join(claude, 'projects'), { recursive: true }).filter((name) => name.endsWith('.jsonl'));
  return names.map((name) => join(claude, 'projects', name));
}
