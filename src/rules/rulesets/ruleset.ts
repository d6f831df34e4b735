export interface Ruleset {
  readonly id: string;
  readonly name: string;
}
