import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { copyFonts } from '../../scripts/copy-fonts';
import { WRITERS } from '../../src/main/formats';

const buildFolder = mkdtempSync(join(tmpdir(), 'omniscio-fonts-'));
copyFonts(buildFolder);
afterAll(() => rmSync(buildFolder, { recursive: true, force: true }));

export const STARTED_AT = new Date(2026, 2, 20, 14, 5).getTime();

export const you = (text: string, ...more) => ({ speaker: 'you', parts: [{ type: 'verbatim', text }, ...more] });
export const claude = (text: string, ...more) => ({ speaker: 'claude', parts: [{ type: 'markdown', text }, ...more] });
export const image = (bytes: Buffer | null) => ({ type: 'image', label: 'pasted image', bytes });

export async function writeDocument(format: string, turns, options: Record<string, unknown> = {}): Promise<Buffer> {
  const { title = 'Parser repair', summary = null, locale = 'en-GB', ...overrides } = options;
  const facts = {
    sessionId: 'a1b2',
    title,
    projectPath: '/home/me/shop',
    branch: 'main',
    startedAt: STARTED_AT,
    status: 'Idle',
    turnCount: turns.length,
    costUsd: 1.5,
    tokens: { input: 1200, output: 340, cacheRead: 0, cacheWrite: 0 },
  };
  const { write } = await WRITERS[format]();
  const chunks = [];
  for await (const chunk of write({
    transcript: { facts, summary, turns: turns.map((turn, index) => ({ number: index + 1, at: STARTED_AT, ...turn })) },
    loadImage: ({ bytes }) => bytes && { mediaType: 'image/png', bytes },
    locale: () => locale,
    buildFolder,
    progress: () => {},
    ...overrides,
  })) {
    chunks.push(Buffer.from(chunk));
  }
  return Buffer.concat(chunks);
}
