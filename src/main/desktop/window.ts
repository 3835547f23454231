/// <reference types="vite/client" />
import { join } from 'node:path';
import { BrowserWindow, Menu, nativeImage, nativeTheme, type ContextMenuParams } from 'electron';
// Inlined, because an installed app holds only `out`.
import icon from '../../../resources/icon.png?inline';
import { APP_URL } from './protocol';

/** Brings the one window to the front, opening it if need be. */
export function showWindow(buildFolder: string): void {
  const [window] = BrowserWindow.getAllWindows();
  if (!window) return openWindow(buildFolder);
  if (window.isMinimized()) window.restore();
  window.show();
}

function openWindow(buildFolder: string): void {
  const window = new BrowserWindow({
    title: 'Omniscio',
    width: 1280,
    height: 840,
    minWidth: 420,
    minHeight: 420,
    // Electron remembers the bounds and the display mode under this name, and fits them to the screens at hand.
    name: 'main',
    windowStatePersistence: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#141518' : '#ffffff',
    // Elsewhere the icon comes from the installed app.
    ...(process.platform === 'linux' && { icon: nativeImage.createFromDataURL(icon) }),
    webPreferences: {
      preload: join(buildFolder, 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  window.webContents.on('context-menu', (_event, target) => showTextMenu(window, target));
  void window.loadURL(APP_URL);
}

/** Electron has no context menu of its own. This one appears where the page offers none. */
function showTextMenu(window: BrowserWindow, { isEditable, selectionText }: ContextMenuParams): void {
  if (!isEditable && !selectionText) return;
  const roles = isEditable ? (['cut', 'copy', 'paste', 'selectAll'] as const) : (['copy'] as const);
  Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
}
