import { EventEmitter, once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type * as Electron from 'electron';
import { defineWindow, type Surroundings } from './window';

/** What the user and the system do, and what they were shown. */
interface Desk {
  downloads: string;
  isFirstInstance: boolean;
  /** The answer to the next file dialog; null cancels it. */
  chosenPath: string | null;
  saveDialogs: Electron.SaveDialogOptions[];
  errorBoxes: string[];
  openedLinks: string[];
  clipboard: string;
  clipboardFailure?: Error;
  menu: Electron.MenuItemConstructorOptions[];
  paths: Record<string, string>;
  isSandboxed: boolean;
  exitCode?: number;
  mayUse?: Parameters<Electron.Session['setPermissionCheckHandler']>[0];
  askToUse?: Parameters<Electron.Session['setPermissionRequestHandler']>[0];
}

/**
 * Stands in for the `electron` module of the main process. It is typed by Electron's declarations, holds only what
 * the shell uses, and enforces the documented rules on what must come before and after `ready`.
 */
export function createElectron(page: Page, downloads: string) {
  const desk: Desk = {
    downloads,
    isFirstInstance: true,
    chosenPath: null,
    saveDialogs: [],
    errorBoxes: [],
    openedLinks: [],
    clipboard: '',
    menu: [],
    paths: {},
    isSandboxed: false,
  };
  const events = new EventEmitter();
  const ready = once(events, 'ready');
  let isReady = false;
  events.once('ready', () => (isReady = true));
  const only = (when: 'before' | 'after', name: string) => {
    if (isReady !== (when === 'after')) throw new Error(`${name} can only be used ${when} the app is ready.`);
  };

  const exit = (code = 0) => void (desk.exitCode = code);
  const app = Object.assign(events, {
    name: 'Omniscio',
    isPackaged: true,
    getVersion: () => '0.0.0',
    whenReady: () => ready.then(() => {}),
    getLocale: () => (only('after', 'getLocale'), 'en-US'),
    getLocaleCountryCode: () => 'DE',
    getPath: (name) => (name === 'downloads' ? desk.downloads : (desk.paths[name] ?? '')),
    setPath(name, path) {
      only('before', 'setPath');
      if (!existsSync(path)) throw new Error('Failed to set path');
      desk.paths[name] = path;
    },
    requestSingleInstanceLock: () => desk.isFirstInstance,
    enableSandbox: () => (only('before', 'enableSandbox'), void (desk.isSandboxed = true)),
    setAboutPanelOptions() {},
    quit() {
      let isPrevented = false;
      BrowserWindow.open = [];
      events.emit('will-quit', { preventDefault: () => (isPrevented = true) });
      if (!isPrevented) exit();
    },
    exit,
  } satisfies Partial<Electron.App>);

  const schemes = new Map<string, Parameters<Electron.Protocol['handle']>[1] | null>();
  const protocol = {
    registerSchemesAsPrivileged(list) {
      only('before', 'registerSchemesAsPrivileged');
      for (const { scheme, privileges } of list) if (privileges?.standard) schemes.set(scheme, null);
    },
    handle(scheme, handler) {
      only('after', 'protocol.handle');
      if (!schemes.has(scheme)) throw new Error(`Relative addresses do not resolve under ${scheme}.`);
      schemes.set(scheme, handler);
    },
  } satisfies Partial<Electron.Protocol>;
  const fetch: Surroundings['fetch'] = async (url) =>
    (await schemes.get(new URL(url).protocol.slice(0, -1))?.(new Request(url))) ?? Response.error();

  const handlers = new Map<string, Parameters<Electron.IpcMain['handle']>[1]>();
  const ipcMain = {
    handle: (channel, handler) => void handlers.set(channel, handler),
  } satisfies Partial<Electron.IpcMain>;
  const invoke: Surroundings['invoke'] = async (senderFrame, channel, args) => {
    const handler = handlers.get(channel);
    if (!handler) throw new Error(`No handler registered for '${channel}'`);
    // The sender's frame is all of the event that the shell may look at.
    return structuredClone(await handler({ senderFrame } as Electron.IpcMainInvokeEvent, ...structuredClone(args)));
  };

  const dialog = {
    async showSaveDialog(
      first: Electron.BaseWindow | Electron.SaveDialogOptions,
      options?: Electron.SaveDialogOptions,
    ) {
      if (!(first instanceof BrowserWindow) || !options) throw new Error('The dialog has no parent window.');
      desk.saveDialogs.push(options);
      return { canceled: desk.chosenPath === null, filePath: desk.chosenPath ?? '' };
    },
    showOpenDialog: async () => ({
      canceled: desk.chosenPath === null,
      filePaths: desk.chosenPath === null ? [] : [desk.chosenPath],
    }),
    showErrorBox: (title, content) => (
      only('after', 'A dialog on Linux'),
      void desk.errorBoxes.push(`${title}: ${content}`)
    ),
  } satisfies Partial<Electron.Dialog>;

  const clipboard = {
    async writeText(text) {
      if (desk.clipboardFailure) throw desk.clipboardFailure;
      desk.clipboard = text;
    },
  } satisfies Partial<Electron.Clipboard>;

  const defaultSession = {
    setPermissionCheckHandler: (handler) => void (desk.mayUse = handler),
    setPermissionRequestHandler: (handler) => void (desk.askToUse = handler),
    setSpellCheckerEnabled() {},
  } satisfies Partial<Electron.Session>;

  const BrowserWindow = defineWindow({ page, app, fetch, invoke });
  const electron = {
    app,
    BrowserWindow,
    clipboard,
    dialog,
    ipcMain,
    protocol,
    Menu: {
      buildFromTemplate: (template: Electron.MenuItemConstructorOptions[]) => template,
      setApplicationMenu: (menu: Electron.MenuItemConstructorOptions[]) => void (desk.menu = menu),
    } satisfies Partial<Record<keyof typeof Electron.Menu, unknown>>,
    nativeImage: {
      createFromDataURL: (url: string) => ({ toDataURL: () => url }) satisfies Partial<Electron.NativeImage>,
    } satisfies Partial<Record<keyof typeof Electron.nativeImage, unknown>>,
    nativeTheme: {
      themeSource: 'system',
      shouldUseDarkColors: false,
    } satisfies Partial<Electron.NativeTheme>,
    session: {
      get defaultSession() {
        only('after', 'session.defaultSession');
        return defaultSession;
      },
    },
    shell: {
      openExternal: async (url) => void desk.openedLinks.push(url),
      beep() {},
    } satisfies Partial<Electron.Shell>,
  } satisfies Partial<Record<keyof typeof Electron, unknown>>;
  return { electron, desk, fetch, invoke };
}
