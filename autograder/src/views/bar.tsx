import type { JSX } from 'preact';

type BarProps = {
  /** From 0 to 1. */
  share: number;
  /** Where to draw an upright line, from 0 to 1. */
  target?: number;
};

const percent = (share: number): string => `${Math.round(Math.min(1, Math.max(0, share || 0)) * 1000) / 10}%`;

/** A bar to go beside a number. It is SVG, because a strict Content-Security-Policy forbids `style` attributes. */
export function Bar({ share, target }: BarProps): JSX.Element {
  return (
    <svg class="bar" aria-hidden="true">
      <rect width={percent(share)} height="100%" />
      {target !== undefined && <line x1={percent(target)} x2={percent(target)} y2="100%" />}
    </svg>
  );
}
