import { Hono } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { API_PATH, KEY_PARAMETER } from '../../shared/channels/http';
import type { Core } from '../core';
import type { Dispatch } from '../ipc/dispatch';
import { isToken, newToken } from '../secrets/tokens';
import { createWebApp, type Gate } from './app';
import { listen } from './listen';

const LOOPBACK = '127.0.0.1';
/** A browser keeps the app's layout per port, so the port stays the same where it can. */
const USUAL_PORT = 7317;

export interface LocalServer {
  /** Logs in whoever opens it, until the server stops. */
  address: string;
  /** Logs in once. It is what a browser is started with, since other users can read a command line. */
  oneTimeAddress: string;
}

/** Serves the app to browsers on this machine until the core closes. Without `port`, it takes the usual or a free one. */
export async function serveLocally(core: Core, dispatch: Dispatch, port?: number): Promise<LocalServer> {
  const key = newToken();
  const ticket = newToken();
  const loginPath = `/?${KEY_PARAMETER}=${key}`;

  let isTicketUsed = false;
  const openRoutes = new Hono().get('/open/:ticket', async (context, next) => {
    if (isTicketUsed || !isToken(context.req.param('ticket'), ticket)) return next();
    isTicketUsed = true;
    return context.redirect(loginPath);
  });

  const app = createWebApp(core, dispatch, { ...createKeyGate(key), openRoutes });
  const listenOn = (chosenPort: number) => listen(app, LOOPBACK, chosenPort);
  const listener = await (port === undefined ? listenOn(USUAL_PORT).catch(() => listenOn(0)) : listenOn(port));
  core.onClose(() => listener.close());
  const origin = `http://${LOOPBACK}:${listener.port}`;
  return { address: origin + loginPath, oneTimeAddress: `${origin}/open/${ticket}` };
}

/**
 * A browser sends its cookies to every port of a host, so any other local server could collect one. The cookie is
 * therefore a separate secret that opens only the renderer's files; every call needs the key itself.
 */
function createKeyGate(key: string): Gate {
  const filePass = newToken();
  return {
    isOwnHost: (hostname) => hostname === LOOPBACK || hostname === 'localhost',
    refusal: 'Open Omniscio with the address that it printed when it started. The address changes with each start.',
    identify(context) {
      const hasKey = isToken(context.req.query(KEY_PARAMETER), key);
      if (context.req.path.startsWith(API_PATH)) return hasKey ? 'local' : null;
      const cookieName = `omniscio-${new URL(context.req.url).port}`;
      if (hasKey) setCookie(context, cookieName, filePass, { httpOnly: true, sameSite: 'Strict' });
      return hasKey || isToken(getCookie(context, cookieName), filePass) ? 'local' : null;
    },
  };
}
