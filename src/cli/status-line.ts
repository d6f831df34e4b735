/** Goes back to the start of a terminal's line and erases it, so that a report of progress replaces the last. */
export const CLEAR_LINE = '\r\x1b[K';
