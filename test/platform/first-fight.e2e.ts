import { codeBlocks } from '../support/manual';
import { inShell, runShell } from '../support/shell';

/** Each of these pages goes on in the campaign that the one before it left. */
const PAGES = ['first-fight.md', 'encounters.md', 'fights.md'];
const NEXT_BLOCK = '-- next block --';
/** As the last line of a printed answer, this says that the real one goes on. */
const CUT_SHORT = '…\n';

inShell('answers the manual’s fights as their pages say', async () => {
  const requests = PAGES.flatMap((page) => codeBlocks(page, 'sh'));
  const printed = PAGES.flatMap((page) => codeBlocks(page, 'text'));

  const output = await runShell(requests.join(`echo '${NEXT_BLOCK}'\n`));

  const answers = output.split(`${NEXT_BLOCK}\n`).map((answer, at) => {
    const shown = printed[at] ?? '';
    return shown.endsWith(CUT_SHORT) ? answer.slice(0, shown.length - CUT_SHORT.length) + CUT_SHORT : answer;
  });
  expect(answers).toEqual(printed);
});
