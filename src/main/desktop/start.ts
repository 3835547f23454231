import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog, nativeTheme, session } from 'electron';
import { openCore, type Core } from '../core';
import { readSettings } from '../db/queries-settings';
import { toAppError } from '../failures';
import { createNodeHost, type Host } from '../host';
import { startApp } from '../ipc';
import { createCapabilities } from './capabilities';
import { connectWindows } from './ipc';
import { installMenu } from './menu';
import { registerAppScheme, serveRenderer } from './protocol';
import { lockNavigation, openSafeLink, restrictSession } from './security';
import { showWindow } from './window';

export async function startDesktop(buildFolder: string): Promise<void> {
  try {
    const host = createDesktopHost(buildFolder);
    // Electron takes these steps only before it is ready, so no `await` may come first.
    keepProfileInStore(host);
    if (!app.requestSingleInstanceLock()) return app.quit();
    app.enableSandbox();
    registerAppScheme();
    app.on('web-contents-created', (_event, contents) => lockNavigation(contents));

    await app.whenReady();
    runApp(openCore(host, 'workers'));
  } catch (error) {
    // On Linux there are no dialogs before then.
    await app.whenReady();
    dialog.showErrorBox('Omniscio cannot start', toAppError(error).message);
    app.exit(1);
  }
}

function createDesktopHost(buildFolder: string): Host {
  return {
    ...createNodeHost(buildFolder),
    // The region decides the paper size, and may differ from that of the language.
    locale: () => new Intl.Locale(app.getLocale(), { region: app.getLocaleCountryCode() || undefined }).toString(),
    openInBrowser: openSafeLink,
    desktop: createCapabilities(),
  };
}

/** The single-instance lock belongs to the profile folder, so there is one instance per store. */
function keepProfileInStore(host: Host): void {
  const profile = join(host.paths.data, 'desktop');
  mkdirSync(profile, { recursive: true, mode: 0o700 });
  app.setPath('userData', profile);
}

function runApp(core: Core): void {
  app.once('will-quit', (event) => {
    event.preventDefault();
    void core.close().finally(() => app.exit());
  });
  const { build } = core.host.paths;
  const dispatch = startApp(core);
  followTheme(core);
  restrictSession(session.defaultSession);
  serveRenderer(join(build, 'renderer'));
  connectWindows(core, dispatch);
  installMenu(() => showWindow(build));

  app.on('second-instance', () => showWindow(build));
  app.on('activate', () => showWindow(build));
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });
  showWindow(build);
}

/** The title bar, menus and dialogs take the theme chosen in Settings. */
function followTheme(core: Core): void {
  nativeTheme.themeSource = readSettings(core.store).theme;
  core.subscribe((event) => {
    if (event.name === 'PREFERENCES_CHANGED') nativeTheme.themeSource = event.payload.theme;
  });
}
