import { useState } from 'react';
import { toast } from 'sonner';
import type { BatchOutcome } from '../../../shared/channels/exports';
import { EXPORT_FORMATS, type ExportFormat } from '../../../shared/export-formats';
import { formatCount, pluralize } from '../../../shared/format-values';
import { invoke } from '../../api/client';
import { Button } from '../../ui/Button';
import { Dialog, DialogActions } from '../../ui/Dialog';
import { showDialog } from '../../ui/dialog-stack';
import { Segmented } from '../../ui/fields';
import { FolderField } from '../../ui/FolderField';
import { attempt } from '../../ui/toasts';
import { useFileFormats } from './export-file';
import { withProgressToast } from './job-toast';

let lastFolder = '';

/** Asks for a format and a folder, then writes one file per session while the app stays usable. */
export function exportToFolder(sessions: { id: string }[]): void {
  showDialog((close) => <BatchExportDialog ids={sessions.map(({ id }) => id)} onClose={close} />);
}

function BatchExportDialog({ ids, onClose }: { ids: string[]; onClose: () => void }) {
  const formats: ExportFormat[] = [...useFileFormats(), 'html', 'json'];
  const [format, setFormat] = useState<ExportFormat>('md');
  const [folder, setFolder] = useState(lastFolder);
  const count = pluralize(ids.length, 'session');
  const start = () => {
    lastFolder = folder.trim();
    const request = { ids, format, folder: lastFolder };
    onClose();
    void attempt('Could not export', () =>
      withProgressToast(`Exporting ${count}…`, (jobId) => invoke('SESSIONS_EXPORT_FOLDER', { ...request, jobId })).then(
        announce,
      ),
    );
  };
  return (
    <Dialog title={`Export ${count}`} description="Each session becomes a file of its own." onClose={onClose}>
      <form action={start}>
        <div className="field">
          <span>Folder</span>
          <FolderField label="Folder" value={folder} onChange={setFolder} />
        </div>
        <div className="field">
          <span>Format</span>
          <div>
            <Segmented
              label="Format"
              value={format}
              options={formats.map((name) => [name, EXPORT_FORMATS[name].name])}
              onChange={setFormat}
            />
          </div>
        </div>
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" type="submit" disabled={!folder.trim()}>
            Export
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

function announce({ folder, written, failures }: BatchOutcome): void {
  const headline = `Exported ${pluralize(written, 'session')}`;
  if (failures.length === 0) {
    toast.success(headline, { description: folder });
    return;
  }
  const showFailures = () =>
    showDialog((close) => (
      <Dialog title="Sessions that were not exported" onClose={close}>
        <ul className="boxed-list">
          {failures.map(({ title, message }, index) => (
            <li key={index}>
              <div>
                {title}
                <p className="muted">{message}</p>
              </div>
            </li>
          ))}
        </ul>
      </Dialog>
    ));
  toast.warning(`${headline} · ${formatCount(failures.length)} failed`, {
    description: folder,
    duration: 30_000,
    action: { label: 'Details', onClick: showFailures },
  });
}
