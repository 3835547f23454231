import { formatCount } from '../../../shared/format-values';
import { describeProbe, describeUnhandled, probeGroupsOf } from '../../../shared/transcript-reports';
import { useQuery } from '../../api/use-query';
import { Loaded } from '../../ui/states';
import './transcripts.css';

/** What `omniscio probe --all` prints. */
export function ProbePane() {
  return (
    <Loaded query={useQuery('LOGS_PROBE', {})}>
      {(report) => (
        <>
          <p className="probe-verdict">{describeUnhandled(report)}</p>
          <p className="setting-description">
            Claude Code’s log format changes between releases, so look here when a session seems to lack something.{' '}
            {describeProbe(report)}
          </p>
          {probeGroupsOf(report).map(({ title, counts, unhandled }) => (
            <section key={title} className="setting probe-group">
              <h4>{title}</h4>
              <dl>
                {Object.entries(counts).map(([name, count]) => (
                  <div key={name}>
                    <dt>
                      {name} {unhandled.includes(name) && <span className="setting-warning">unhandled</span>}
                    </dt>
                    <dd>{formatCount(count)}</dd>
                  </div>
                ))}
              </dl>
            </section>
          ))}
        </>
      )}
    </Loaded>
  );
}
