/** A chance as people say it. What is merely very likely never reads as 100%, nor the very unlikely as 0%. */
export function percent(chance: number): string {
  if (chance <= 0) return '0%';
  if (chance >= 1) return '100%';
  if (chance < 0.001) return 'under 0.1%';
  return chance > 0.999 ? 'over 99.9%' : `${(chance * 100).toFixed(1)}%`;
}
