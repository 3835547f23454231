import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { AppError, messageOf } from '../../shared/errors';
import type { Host } from '../host';
import { isToken, newToken } from '../secrets/tokens';
import { listen } from '../web/listen';
import { readGrant, requireClient, type Grant, type OAuthClient } from './account';
import { connect, type Connection } from './connection';
import { explainFailure, readFailure } from './failures';

/** Reaches only the files that Omniscio itself made. */
const SCOPE = 'https://www.googleapis.com/auth/drive.file';
const LOOPBACK = '127.0.0.1';
const WAIT_MINUTES = 5;

type AuthUrlOptions = NonNullable<Parameters<Connection['oauth']['generateAuthUrl']>[0]>;

export interface SignIn {
  /** For the browser. */
  url: string;
  /** Settles once the grant is kept, or will not be. */
  finished: Promise<void>;
  cancel: () => void;
}

/** What Google sends back with the browser, and what proves that this process asked for it. */
interface Answer {
  query: Record<string, string>;
  codeVerifier: string;
  redirectUri: string;
}

/** Waits on a loopback port for the browser to come back from Google. */
export async function startSignIn(host: Host): Promise<SignIn> {
  const client = await requireClient(host);
  const { oauth } = connect(host.services, client);
  const { codeVerifier, codeChallenge } = await oauth.generateCodeVerifierAsync();
  const state = newToken();

  let settle: (outcome: Promise<void>) => void;
  const outcome = new Promise<void>((resolve) => (settle = resolve));
  let keeping: Promise<void> | undefined;
  const giveUp = (error: AppError) => settle((keeping ??= Promise.reject(error)));

  const app = new Hono<{ Bindings: HttpBindings }>().get('/', async (context) => {
    const query = context.req.query();
    if (!isToken(query.state, state)) return context.text('This is not the sign-in that Omniscio started.', 400);
    const kept = (keeping ??= keepGrant(host, client, { query, codeVerifier, redirectUri }));
    // The outcome closes the listener, so it waits until the browser has its page.
    context.env.outgoing.once('close', () => settle(kept));
    const message = await kept.then(() => 'Omniscio is signed in to Google. You can close this tab.', messageOf);
    return context.text(message);
  });
  const listener = await listen(app, LOOPBACK, 0);
  const redirectUri = `http://${LOOPBACK}:${listener.port}`;
  const timer = setTimeout(
    () => giveUp(new AppError('failed', `The sign-in was not completed within ${WAIT_MINUTES} minutes.`)),
    WAIT_MINUTES * 60_000,
  );
  const finished = outcome.finally(() => {
    clearTimeout(timer);
    return listener.close();
  });
  // Nobody may be waiting for it any more.
  finished.catch(() => {});

  const url = oauth.generateAuthUrl({
    scope: SCOPE,
    state,
    redirect_uri: redirectUri,
    code_challenge: codeChallenge,
    // The library's enum has this value, but is not exported with Drive.
    code_challenge_method: 'S256' as AuthUrlOptions['code_challenge_method'],
    // Without these two, a second sign-in would bring no refresh token.
    access_type: 'offline',
    prompt: 'consent',
  });
  return { url, finished, cancel: () => giveUp(new AppError('cancelled', 'The sign-in was cancelled.')) };
}

/** The grant is kept if Google cannot be told, so that signing out can be tried again. */
export async function signOut(host: Host): Promise<void> {
  const grant = await readGrant(host);
  if (!grant) return;
  try {
    await connect(host.services, grant).oauth.revokeToken(grant.refreshToken);
  } catch (error) {
    // Google says so of a token that is already dead.
    if (readFailure(error)?.reason !== 'invalid_token') {
      throw new AppError('failed', `${messageOf(explainFailure(error))} You are still signed in.`);
    }
  }
  await host.secrets.remove('google-grant');
}

async function keepGrant(host: Host, client: OAuthClient, { query, codeVerifier, redirectUri }: Answer): Promise<void> {
  if (!query.code) {
    const cause = query.error === 'access_denied' ? 'Access was not granted' : `Google refused (${query.error})`;
    throw new AppError('failed', `${cause}, so Omniscio is not signed in.`);
  }
  const { oauth, drive } = connect(host.services, client);
  try {
    const { tokens } = await oauth.getToken({ code: query.code, codeVerifier, redirect_uri: redirectUri });
    if (!tokens.refresh_token || !tokens.scope?.split(' ').includes(SCOPE)) {
      throw new AppError('failed', 'Access to Google Drive was not granted, so Omniscio is not signed in.');
    }
    oauth.setCredentials(tokens);
    // Also shows now, and not at the first export, whether the Drive API is enabled.
    const { data } = await drive.about.get({ fields: 'user(emailAddress)' });
    const email = data.user?.emailAddress ?? 'your Google account';
    const grant: Grant = { ...client, refreshToken: tokens.refresh_token, email };
    await host.secrets.write('google-grant', JSON.stringify(grant));
  } catch (error) {
    throw explainFailure(error);
  }
}
