export function summary(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): string | undefined => sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1);
  return `median ${at(0.5)} ms, p99 ${at(0.99)} ms, of ${sorted.length}`;
}
