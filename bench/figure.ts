/** One line of the benchmark report. */
export interface Figure {
  readonly work: string;
  readonly measured: string;
  readonly target: string;
  readonly reached: boolean;
}
