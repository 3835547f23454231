import { Copy, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { formatCount } from '../../../../shared/format-values';
import { formatSizeLine } from '../../../../shared/token-estimate';
import { Button, IconButton } from '../../../ui/Button';
import { Select } from '../../../ui/fields';
import { Menu } from '../../../ui/Menu';
import { useCommands } from '../../commands/registry';
import { useExportSize, usePreparedCopy } from '../../exports/use-export-size';
import { focusConversation } from '../list/focus-conversation';
import { FileExportItems } from '../messages/MessageMenu';
import { useThread, useTurnCount } from '../thread/context';
import { selectedTurns, type TurnSelection } from '../thread/view';

const SELECTION_TYPES = [
  ['last', 'Last'],
  ['turns', 'Turns'],
] as const;

/** Says which turns are chosen and how large they are, before anything is copied. */
export function TurnSelectionBar({ selection }: { selection: TurnSelection }) {
  const { id, view, entries, reveal } = useThread();
  const turnCount = useTurnCount();
  const { from, to } = selectedTurns(selection, turnCount);
  const { data, error } = useExportSize(id, selection);
  const copy = usePreparedCopy(id, selection, data?.size);
  /** Shows the end of the range that was moved, so that a number need not be typed blind. */
  const select = (next: TurnSelection) => {
    view.setState({ selection: next });
    const range = selectedTurns(next, turnCount);
    const moved = range.from === from ? range.to : range.from;
    const entry = entries().find(({ turn }) => turn === moved);
    if (entry) void reveal({ seq: entry.from, cause: 'glance' });
  };
  const selectRange = (first: number, last: number) => select({ type: 'turns', from: first, to: last });
  const bar = useRef<HTMLElement>(null);
  useEffect(() => bar.current?.focus(), []);
  const close = () => {
    focusConversation();
    view.setState({ selection: null });
  };
  useCommands([
    {
      group: 'Export',
      id: 'copy-turns',
      title: 'Copy the selected turns',
      shortcut: '$mod+Enter',
      icon: Copy,
      run: copy,
    },
    { group: 'Reading', id: 'stop-selecting', title: 'Stop selecting turns', shortcut: 'Escape', icon: X, run: close },
  ]);

  return (
    <section ref={bar} className="selection-bar" aria-label="Selected turns" tabIndex={-1}>
      <div className="selection-range">
        <Select
          label="Which turns"
          value={selection.type}
          options={SELECTION_TYPES}
          onChange={(type) => (type === 'last' ? select({ type, count: to - from + 1 }) : selectRange(from, to))}
        />
        {selection.type === 'last' ? (
          <TurnInput
            label="Number of turns"
            value={to - from + 1}
            max={turnCount}
            onChange={(count) => select({ type: 'last', count })}
          />
        ) : (
          <>
            <TurnInput
              label="First turn"
              value={from}
              max={turnCount}
              onChange={(turn) => selectRange(turn, Math.max(turn, to))}
            />
            to
            <TurnInput
              label="Last turn"
              value={to}
              min={from}
              max={turnCount}
              onChange={(turn) => selectRange(from, turn)}
            />
          </>
        )}
        of {formatCount(turnCount)}
      </div>
      <output className="selection-size">{data ? formatSizeLine(data.size) : (error ?? '…')}</output>
      <div className="selection-buttons">
        <Menu trigger={<Button>Export…</Button>}>
          <FileExportItems scope={selection} />
        </Menu>
        <Button variant="primary" icon={Copy} onClick={copy}>
          Copy
        </Button>
      </div>
      <IconButton icon={X} label="Stop selecting" shortcut="Escape" onClick={close} />
    </section>
  );
}

interface TurnInputProps {
  label: string;
  value: number;
  min?: number;
  max: number;
  onChange: (value: number) => void;
}

/** Keeps what is being typed, which on the way to a valid number is often not one. */
function TurnInput({ label, value, min = 1, max, onChange }: TurnInputProps) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      type="number"
      className="input"
      aria-label={label}
      min={min}
      max={max}
      value={typed ?? value}
      onBlur={() => setTyped(null)}
      onChange={({ target }) => {
        setTyped(target.value);
        if (target.value !== '') onChange(Math.min(max, Math.max(min, Math.round(target.valueAsNumber))));
      }}
    />
  );
}
