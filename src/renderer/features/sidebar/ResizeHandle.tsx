import type { KeyboardEvent, PointerEvent } from 'react';
import { useLayout } from './sidebar-store';

const MIN_WIDTH = 230;
const MAX_WIDTH = 520;
const KEY_STEPS: Record<string, number> = { ArrowLeft: -16, ArrowRight: 16 };

export function ResizeHandle() {
  const width = useLayout((layout) => layout.width);
  const resize = (wanted: number) =>
    useLayout.setState({ width: Math.round(Math.min(MAX_WIDTH, Math.max(MIN_WIDTH, wanted))) });
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- a focusable separator is a control
    <hr
      className="sidebar-resize"
      aria-label="Sidebar width"
      aria-orientation="vertical"
      aria-valuemin={MIN_WIDTH}
      aria-valuemax={MAX_WIDTH}
      aria-valuenow={width}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard resizes it too
      tabIndex={0}
      onKeyDown={(event: KeyboardEvent) => resize(width + (KEY_STEPS[event.key] ?? 0))}
      onPointerDown={(event: PointerEvent) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event: PointerEvent) =>
        event.currentTarget.hasPointerCapture(event.pointerId) && resize(event.clientX)
      }
    />
  );
}
