import { formatCompact, formatCost, formatCount, pluralize } from '../../../shared/format-values';
import type { SessionSummary } from '../../../shared/model/session';
import { totalTokens, type SessionUsage } from '../../../shared/model/usage';
import { useQuery, useSessionRevision } from '../../api/use-query';
import { navigate } from '../../app/route';
import { Dialog } from '../../ui/Dialog';
import { Loaded } from '../../ui/states';
import { Chart } from './Chart';
import { Figures, Ranking, TokenKinds, UsageSection } from './usage-parts';

export function SessionUsageDialog({ session, onClose }: { session: SessionSummary; onClose: () => void }) {
  const { id, title, projectPath } = session;
  const query = useQuery('SESSION_USAGE', { id }, useSessionRevision(id));
  const openMessage = (seq: number) => {
    onClose();
    navigate({ sessionId: id, seq });
  };

  return (
    <Dialog title="Session usage" description={title} className="session-usage" onClose={onClose}>
      <Loaded query={query}>
        {(usage) => (
          <div className="usage">
            <Figures
              figures={[
                ['Tokens', formatCompact(totalTokens(usage.tokens))],
                ['Recorded cost', usage.costUsd === null ? '—' : formatCost(usage.costUsd)],
                ['Duration', formatDuration(usage.durationMs)],
                ['Files changed', formatCount(usage.filesChanged.length)],
              ]}
            />
            <ContextChart usage={usage} onChoose={openMessage} />
            <TokenKinds tokens={usage.tokens} />
            <div className="usage-pair">
              <UsageSection title="Tokens by model">
                <Ranking
                  empty="The log records no usage."
                  entries={usage.models.map(({ model, tokens }) => ({
                    key: model,
                    name: model,
                    value: totalTokens(tokens),
                  }))}
                />
              </UsageSection>
              <UsageSection title="Edits by file">
                <Ranking
                  empty="No file was edited."
                  entries={usage.filesChanged.map(({ path, edits }) => ({
                    key: path,
                    name: shortPath(path, projectPath),
                    value: edits,
                  }))}
                />
              </UsageSection>
            </div>
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}

function ContextChart({
  usage: { context, compactions },
  onChoose,
}: {
  usage: SessionUsage;
  onChoose: (seq: number) => void;
}) {
  if (context.length === 0) return null;
  const marks = compactions.map(({ seq }) => context.findLastIndex((point) => point.seq < seq) + 1);
  const legend = marks.length > 0 && <span className="chart-legend">{pluralize(marks.length, 'compaction')}</span>;
  return (
    <UsageSection title="Context size by turn" aside={legend}>
      <Chart
        label="Context size by turn"
        shape="area"
        values={context.map(({ tokens }) => tokens)}
        marks={marks}
        nameOf={(index) => `Turn ${context[index]?.turn}`}
        describe={(index) => (
          <>
            <span>{pluralize(context[index]?.tokens ?? 0, 'token')}</span>
            {marks.includes(index) && <span>After a compaction</span>}
            <span className="muted">Double-click to open</span>
          </>
        )}
        onChoose={(index) => onChoose(context[index]?.seq ?? 0)}
      />
    </UsageSection>
  );
}

/** Keeps the end of a path, which is the part that tells files apart. */
function shortPath(path: string, projectPath: string): string {
  const isInProject = path.startsWith(projectPath) && /[\\/]/.test(path.charAt(projectPath.length));
  const relative = isInProject ? path.slice(projectPath.length + 1) : path;
  const parts = relative.split(/[\\/]/);
  return relative.length > 44 && parts.length > 2 ? ['…', ...parts.slice(-2)].join('/') : relative;
}

/** The two largest units: `45s`, `12m 5s`, `3h 20m`, `2d 4h`. */
function formatDuration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (minutes === 0) return `${seconds}s`;
  if (hours === 0) return `${minutes}m ${seconds % 60}s`;
  return hours < 24 ? `${hours}h ${minutes % 60}m` : `${Math.floor(hours / 24)}d ${hours % 24}h`;
}
