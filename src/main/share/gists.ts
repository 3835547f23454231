import * as v from 'valibot';
import { AppError } from '../../shared/errors';
import type { Core } from '../core';
import { deleteShare, insertShare, type StoredShare } from '../db/queries-shares';
import type { Host } from '../host';
import type { Snapshot } from './snapshot';

const TIMEOUT_MS = 120_000;
const NEEDS_PERMISSION = 'The token needs the gist scope, or write access to Gists.';
const MAY_EXIST = 'If the gist was made all the same, it is at gist.github.com.';

const UserSchema = v.object({ login: v.string() });
const GistSchema = v.object({ id: v.string(), html_url: v.pipe(v.string(), v.startsWith('https://')) });

interface Account {
  login: string;
  token: string;
}

/** Never retried: a request that got no answer may still have made a gist. */
export async function publishGist({ host, store }: Core, snapshot: Snapshot): Promise<StoredShare> {
  const { title, fileName, content, sessionId, byteLength } = snapshot;
  const body = { description: title, public: false, files: { [fileName]: { content } } };
  const response = await request(host, await requireToken(host), 'POST', '/gists', body);
  if (!response.ok) throw await explain(response, response.status >= 500 ? MAY_EXIST : '');
  const { id, html_url: locator } = v.parse(GistSchema, await response.json());
  const createdAt = host.now();
  const gist = { id, destination: 'gist' as const, sessionId, locator, createdAt, expiresAt: null, byteLength };
  insertShare(store, gist);
  return gist;
}

/** The gist stays listed unless it is really gone. */
export async function withdrawGist({ host, store }: Core, id: string): Promise<void> {
  const token = await requireToken(host);
  const path = `/gists/${encodeURIComponent(id)}`;
  const response = await request(host, token, 'DELETE', path);
  if (!response.ok) {
    // GitHub also says "not found" of a gist that is there but is not this token's to delete.
    const isGone = response.status === 404 && (await request(host, token, 'GET', path)).status === 404;
    if (!isGone) throw await explain(response, 'The gist is still there. Only the account that made it can delete it.');
  }
  deleteShare(store, id);
}

export async function readGithubAccount({ secrets }: Host): Promise<Account | null> {
  return JSON.parse((await secrets.read('github-account')) ?? 'null');
}

/** Keeps a token only once GitHub has accepted it. */
export async function saveGithubToken(host: Host, pasted: string): Promise<void> {
  const token = pasted.trim();
  if (!/^\w+$/.test(token)) {
    throw new AppError('usage', 'That is not a GitHub token. One starts with ghp_ or github_pat_.');
  }
  const response = await request(host, token, 'GET', '/user');
  if (!response.ok) throw await explain(response);
  // Only classic tokens list their scopes.
  const scopes = response.headers.get('X-OAuth-Scopes');
  if (scopes !== null && !scopes.split(/,\s*/).includes('gist')) throw new AppError('usage', NEEDS_PERMISSION);
  const { login } = v.parse(UserSchema, await response.json());
  await host.secrets.write('github-account', JSON.stringify({ login, token } satisfies Account));
}

async function requireToken(host: Host): Promise<string> {
  const account = await readGithubAccount(host);
  if (!account) throw new AppError('failed', 'Add a GitHub token in Settings → Sharing first.');
  return account.token;
}

async function request({ services, version }: Host, token: string, method: string, path: string, body?: object) {
  try {
    return await services.fetch(services.github + path, {
      method,
      headers: {
        Accept: 'application/vnd.github+json',
        Authorization: `Bearer ${token}`,
        'Content-Type': 'application/json',
        'User-Agent': `Omniscio/${version}`,
        'X-GitHub-Api-Version': '2022-11-28',
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
  } catch (error) {
    const message = `GitHub cannot be reached. Check the connection. ${body ? MAY_EXIST : ''}`;
    throw new AppError('failed', message.trim(), { cause: error });
  }
}

async function explain(response: Response, remark = ''): Promise<AppError> {
  return new AppError('failed', `${await describeRefusal(response)} ${remark}`.trim());
}

async function describeRefusal(response: Response): Promise<string> {
  const { status, headers } = response;
  if (status === 401) return 'GitHub does not accept the token: it is mistyped, expired or revoked.';
  if (status === 429 || headers.has('Retry-After') || headers.get('X-RateLimit-Remaining') === '0') {
    return 'GitHub is limiting requests. Try again in a few minutes.';
  }
  if (status === 403 || status === 404) return `GitHub refused. ${NEEDS_PERMISSION}`;
  const body = v.safeParse(v.object({ message: v.string() }), await response.json().catch(() => null));
  return `GitHub answered ${status}${body.success ? `: ${body.output.message}` : ''}.`;
}
