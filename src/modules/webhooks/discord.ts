const MAX_CONTENT = 2000;
/** The end of a fight's line says whose turn it is and who is asked, so a long line loses its middle. */
const KEPT_END = 400;
const GAP = ' … ';
const SUPPRESS_EMBEDS = 4;

/** Makes the body that a Discord channel's webhook takes. It pings nobody, and unfurls no link in a name. */
export function discordBody(line: string): object {
  return { content: shortened(line), allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS };
}

/** Cuts between words, so that no escape is parted from its character. */
function shortened(line: string): string {
  if (line.length <= MAX_CONTENT) return line;
  const start = line.slice(0, MAX_CONTENT - KEPT_END - GAP.length);
  const end = line.slice(-KEPT_END).replace(/^\S*\s?/, '');
  const space = start.lastIndexOf(' ');
  return (space > 0 ? start.slice(0, space) : start.toWellFormed()) + GAP + end;
}
