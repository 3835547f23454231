import { useState } from 'react';
import type { ChannelResult } from '../../../shared/channels';
import { baseName } from '../../../shared/model/session';
import { pluralize } from '../../../shared/format-values';
import { describeMasking, listRemarks } from '../../../shared/transcript-reports';
import { invoke } from '../../api/client';
import { useQuery } from '../../api/use-query';
import { Button } from '../../ui/Button';
import { Dialog, DialogActions } from '../../ui/Dialog';
import { Loaded } from '../../ui/states';
import { useSubmit } from '../../ui/use-submit';
import { withProgressToast } from '../exports/job-toast';
import './transcripts.css';

type Report = ChannelResult<'PROJECT_EXTRACT'>;

/** It writes into the user's repository, so it first shows what a run would do. */
export function ExtractDialog({ path, onClose }: { path: string; onClose: () => void }) {
  const preview = useQuery('PROJECT_EXTRACT', { path, dryRun: true });
  const [outcome, setOutcome] = useState<Report | null>(null);
  const { onSubmit, isBusy, failure } = useSubmit(async () =>
    setOutcome(await withProgressToast('Writing transcripts', (jobId) => invoke('PROJECT_EXTRACT', { path, jobId }))),
  );
  const hasWork = !outcome && preview.data !== undefined && changesOf(preview.data).length > 0;
  return (
    <Dialog
      title={`Transcripts of ${baseName(path)}`}
      description="One Markdown file for each session, and an index, to commit with the project."
      onClose={onClose}
    >
      <form className="extract" onSubmit={onSubmit}>
        <Loaded query={preview} failure="Transcripts cannot be written">
          {(planned) => <Summary report={outcome ?? planned} />}
        </Loaded>
        {failure}
        <DialogActions>
          <Button onClick={onClose}>{hasWork ? 'Cancel' : 'Close'}</Button>
          {hasWork && (
            <Button variant="primary" type="submit">
              {isBusy ? 'Writing…' : 'Write transcripts'}
            </Button>
          )}
        </DialogActions>
      </form>
    </Dialog>
  );
}

function Summary({ report }: { report: Report }) {
  const { outDir, configPath, sessions, skipped, problems } = report;
  const changes = changesOf(report).join(', ');
  const remarks = [...problems, ...listRemarks(report)];
  return (
    <>
      <output className="extract-result">{changes ? `${changes}.` : 'Nothing to write.'}</output>
      <p className="path muted">{outDir}</p>
      <p className="facts">
        {pluralize(sessions, 'session')}
        {skipped.length > 0 && `, and ${skipped.length} skipped`}. {describeMasking(report)}{' '}
        {configPath
          ? `Settings come from ${baseName(configPath)}.`
          : 'With no .claude-export.yaml, the defaults apply.'}
      </p>
      <ul className="boxed-list extract-remarks">
        {remarks.map((remark, index) => (
          <li key={index} className={index < problems.length ? 'extract-problem' : undefined}>
            {remark}
          </li>
        ))}
      </ul>
    </>
  );
}

function changesOf({ dryRun, written, imagesWritten, removed }: Report): string[] {
  const changes = [
    [written, 'file', dryRun ? 'to write' : 'written'],
    [imagesWritten.length, 'image', dryRun ? 'to save' : 'saved'],
    [removed.length, 'transcript', dryRun ? 'to remove' : 'removed'],
  ] as const;
  return changes.filter(([count]) => count > 0).map(([count, noun, verb]) => `${pluralize(count, noun)} ${verb}`);
}
