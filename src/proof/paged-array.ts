const PAGE = 65_536;

/** A list of whole numbers that grows by pages, so it is never copied and costs the collector nothing. */
export class PagedArray {
  length = 0;
  private readonly pages: (Uint16Array | Float64Array)[] = [];

  constructor(private readonly Page: Uint16ArrayConstructor | Float64ArrayConstructor) {}

  push(value: number): void {
    if (this.length % PAGE === 0) this.pages.push(new this.Page(PAGE));
    this.set(this.length++, value);
  }

  at(index: number): number {
    return this.pages[Math.floor(index / PAGE)]?.[index % PAGE] ?? 0;
  }

  set(index: number, value: number): void {
    const page = this.pages[Math.floor(index / PAGE)];
    if (page) page[index % PAGE] = value;
  }
}
