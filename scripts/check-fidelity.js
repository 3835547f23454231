// Checks the Markdown exports of a log folder against the logs themselves. It shares no code with the parser.
//
//   node scripts/check-fidelity.js <a Claude Code config folder>
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const HARNESS_TEXT = [
  /<\/?(?:system-reminder|command-(?:name|message|args)|local-command-\w+|bash-(?:input|stdout|stderr)|ide_\w+)>/,
  /<\/?(?:task-notification|pasted_content)\b/,
  /^\[Request interrupted by user/m,
  /^(?:Caveat: The messages below|This session is being continued|The user (?:doesn't want|wants to clarify))/m,
  /^(?:Base directory for this skill|Stop hook feedback|User has answered|Your questions have been answered)/m,
];

const logs = resolve(process.argv[2] ?? '');
const scratch = mkdtempSync(join(tmpdir(), 'omniscio-fidelity-'));
const env = { ...process.env, HOME: scratch, OMNISCIO_HOME: scratch, CLAUDE_CONFIG_DIR: logs };
const cli = fileURLToPath(new URL('../out/main/cli.js', import.meta.url));
const counts = { sessions: 0, prompts: 0, replies: 0, rewound: 0, faults: 0 };

for (const folder of readdirSync(join(logs, 'projects'))) {
  for (const name of readdirSync(join(logs, 'projects', folder))) {
    if (name.endsWith('.jsonl') && !name.startsWith('agent-')) checkLog(join(logs, 'projects', folder, name));
  }
}
rmSync(scratch, { recursive: true });
console.log(counts);
process.exitCode = counts.faults > 0 || counts.sessions === 0 ? 1 : 0;

function checkLog(path) {
  const records = readFileSync(path, 'utf8')
    .split('\n')
    .flatMap(parseLine)
    .filter((record) => !record.isSidechain);
  const rewound = findRewound(records);
  // A prompt still in the queue when the log ends was never sent.
  const lastDelivery = records.findLastIndex(({ operation }) => operation === 'dequeue' || operation === 'remove');
  const sent = records.filter(({ operation }, index) => operation !== 'enqueue' || index < lastDelivery);
  const expected = sent.flatMap((record) =>
    wordsOf(record).map((words) => ({ ...words, isRewound: rewound.has(record.uuid) })),
  );
  if (expected.length === 0) return;
  const markdown = execFileSync(process.execPath, [cli, 'export', path], {
    env,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const turns = markdown.split(/^### (?=(?:You|Claude)$)/m).slice(1);
  const said = (speaker) => turns.filter((turn) => turn.startsWith(speaker)).join('\n');
  const sides = { You: said('You'), Claude: said('Claude') };
  const fault = (what, text) =>
    console.log(`${++counts.faults}. ${basename(path)}: ${what}: ${JSON.stringify(text.slice(0, 160))}`);

  counts.sessions++;
  for (const { speaker, text, isRewound } of expected) {
    counts[isRewound ? 'rewound' : speaker === 'You' ? 'prompts' : 'replies']++;
    if (!isRewound && !sides[speaker].includes(text.trim())) fault(`missing from ${speaker}`, text);
  }
  // What the person typed or pasted may quote the client.
  const typed = expected.filter(({ speaker }) => speaker === 'You').sort((a, b) => b.text.length - a.text.length);
  const rest = typed.reduce((text, words) => text.replace(words.text.trim(), ''), sides.You);
  for (const pattern of HARNESS_TEXT) {
    if (pattern.test(rest)) fault('harness text under You', rest.slice(rest.search(pattern)));
  }
  for (const record of records.filter(({ isMeta, isCompactSummary }) => isMeta || isCompactSummary)) {
    for (const text of textsOf(record)) {
      if (text.length > 40 && rest.includes(text.slice(0, 200))) fault('injected text under You', text);
    }
  }
}

function parseLine(line) {
  try {
    return [JSON.parse(line)].filter((record) => record?.type);
  } catch {
    return [];
  }
}

function blocksOf(content) {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);
}

function textsOf(record) {
  const content = record.message?.content ?? record.attachment?.prompt ?? record.content;
  return blocksOf(content).flatMap((block) => (block.type === 'text' && block.text.trim() ? block.text : []));
}

/** What a record must put in the export. */
function wordsOf(record) {
  const by = (speaker, texts) => texts.filter((text) => text?.trim()).map((text) => ({ speaker, text }));
  const blocks = blocksOf(record.message?.content);
  if (record.type === 'assistant' && !record.isApiErrorMessage) {
    const plans = blocks.filter((block) => block.name === 'ExitPlanMode').map((block) => block.input.plan);
    return by('Claude', [...textsOf(record).filter((text) => text !== 'No response requested.'), ...plans]);
  }
  const isQueued = record.attachment?.type === 'queued_command' || record.operation === 'enqueue';
  if (isQueued) {
    return by(
      'You',
      textsOf(record).filter((text) => !/^[</{]/.test(text)),
    );
  }
  if (record.type !== 'user' || record.isMeta || record.isCompactSummary) return [];
  const refusals = blocks.filter(
    (block) => block.is_error && typeof block.content === 'string' && block.content.startsWith("The user doesn't"),
  );
  const feedback = refusals.map(
    ({ content }) =>
      /(?:user said|for the rejection):(?!\nThe user wants)([^]*?)(?:\nNote: The user|$)/.exec(content)?.[1],
  );
  return by('You', [
    ...textsOf(record).flatMap(typedPieces),
    ...feedback,
    ...Object.values(record.toolUseResult?.answers ?? {}),
  ]);
}

function typedPieces(text) {
  if (/^(?:<task-notification|<local-command|<bash-std|<command-name|\[Request interrupted|Caveat: The)/.test(text)) {
    return [];
  }
  if (text.startsWith('<command-message>')) {
    return [/<command-name>(.*?)</, /<command-args>([^]*)<\//].map((tag) => tag.exec(text)?.[1]);
  }
  return text.replace(/^<(system-reminder|ide_\w+)>[^]*?<\/\1>/, '').split(/<\/?(?:bash-input|pasted_content)[^>]*>/);
}

/** The subtrees of typed prompts that have a later typed sibling. */
function findRewound(records) {
  const prompts = records.filter(
    (record) => record.type === 'user' && !record.toolUseResult && wordsOf(record).length > 0,
  );
  const isReplaced = (prompt, index) =>
    prompt.parentUuid && prompts.slice(index + 1).some(({ parentUuid }) => parentUuid === prompt.parentUuid);
  const rewound = new Set(prompts.filter(isReplaced).map(({ uuid }) => uuid));
  for (const record of records) if (record.uuid && rewound.has(record.parentUuid)) rewound.add(record.uuid);
  return rewound;
}
