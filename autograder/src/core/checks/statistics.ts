/** How often each outcome came up. */
export type Histogram = Map<string, number>;

/** The chance that a fair answer fails one tally in one round. */
const FALSE_ALARM = 1e-13;

export function totalOf(histogram: Histogram): number {
  return [...histogram.values()].reduce((sum, count) => sum + count, 0);
}

/** The G statistic against `outcomes` equally likely outcomes. Fair counts give about `outcomes - 1`. */
function unevenness(histogram: Histogram, outcomes: number): number {
  const fairShare = totalOf(histogram) / outcomes;
  return 2 * [...histogram.values()].reduce((sum, count) => sum + count * Math.log(count / fairShare), 0);
}

/** The G statistic of two histograms against each other, and the value that it has on average if they agree. */
export function disagreement(a: Histogram, b: Histogram): { g: number; freedom: number } {
  const [totalA, totalB] = [totalOf(a), totalOf(b)];
  const outcomes = new Set([...a.keys(), ...b.keys()]);
  const term = (count: number, expected: number): number =>
    count === 0 ? 0 : count * Math.log(count / expected);
  let g = 0;
  for (const outcome of outcomes) {
    const [inA, inB] = [a.get(outcome) ?? 0, b.get(outcome) ?? 0];
    const share = (inA + inB) / (totalA + totalB);
    g += 2 * (term(inA, share * totalA) + term(inB, share * totalB));
  }
  return { g, freedom: outcomes.size - 1 };
}

/** How many standard deviations a chi-squared or G statistic lies above the usual (Wilson and Hilferty's approximation). */
export function deviations(g: number, freedom: number): number {
  if (freedom < 1) return 0;
  const variance = 2 / (9 * freedom);
  return (Math.cbrt(Math.max(0, g) / freedom) - (1 - variance)) / Math.sqrt(variance);
}

/**
 * Whether fair draws are all but certain not to be this uneven. With d = outcomes - 1, the chance that G / 2
 * exceeds x > d is at most exp(-x) (e x / d)^d. That is Agrawal's bound, which holds for any number of draws.
 */
export function isUnfair(histogram: Histogram, outcomes: number): boolean {
  if (histogram.size > outcomes) return true;
  const [x, d] = [unevenness(histogram, outcomes) / 2, outcomes - 1];
  return d > 0 && x > d && d * Math.log((Math.E * x) / d) - x < Math.log(FALSE_ALARM);
}

/**
 * Whether the counts are uneven enough to be worth twice the samples. Fair ones are in round 0, about one time in
 * ten. A real bias stands out more with each doubling, and so the bar rises too.
 */
export function isSuspicious(histogram: Histogram, outcomes: number, round: number): boolean {
  const total = totalOf(histogram);
  const pearson = [...histogram.values()].reduce(
    (sum, count) => sum + (count * count * outcomes) / total,
    -total,
  );
  return deviations(pearson, outcomes - 1) > 1.28 + 0.6 * round;
}
